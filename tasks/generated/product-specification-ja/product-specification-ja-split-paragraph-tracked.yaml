# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-split-paragraph-tracked
family: split_paragraph
document: builtin/product-specification-ja.docx
request: "Could you put a paragraph break just before “보증 기간은 출하일로부터 1년입니다(7.1항 참조)”? No rewording or reformatting. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- split_paragraph:
    before: "보증 기간은 출하일로부터 1년입니다(7.1항 참조)"
