# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-split-paragraph-direct
family: split_paragraph
document: builtin/product-specification-ja.docx
request: "Sorry, one more thing before this goes out. Please start a new paragraph at “수집기 한 대에 측정기를 최대 32대까지 등록할 수”, with the same formatting and the same words. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- split_paragraph:
    before: "수집기 한 대에 측정기를 최대 32대까지 등록할 수"
