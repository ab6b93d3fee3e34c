# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-emphasise-direct
family: emphasise
document: builtin/field-study-manuscript.docx
request: "Dear colleague,\n\nPlease underline “second person checked one sample”, just those words. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- format:
    find: "second person checked one sample"
    underline: true
