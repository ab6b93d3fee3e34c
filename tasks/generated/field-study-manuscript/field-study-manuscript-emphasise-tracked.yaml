# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-emphasise-tracked
family: emphasise
document: builtin/field-study-manuscript.docx
request: "Following this morning's call:\n\nCould you put a plain underline under “Within each group”, and nothing around it? Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- format:
    find: "Within each group"
    underline: true
