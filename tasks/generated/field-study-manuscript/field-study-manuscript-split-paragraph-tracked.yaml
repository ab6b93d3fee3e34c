# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-split-paragraph-tracked
family: split_paragraph
document: builtin/field-study-manuscript.docx
request: "Could you put a paragraph break just before “A funder who asks whether a bog”? No rewording or reformatting. Please mark it up as a tracked revision."
tracking: required
edits:
- split_paragraph:
    before: "A funder who asks whether a bog"
