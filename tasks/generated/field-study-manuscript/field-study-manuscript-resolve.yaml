# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-resolve
family: resolve
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nWe talked through the point that Field Coordinator raised in the comment beginning “This is the old probe survey. It should be 2.9”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?\n\nThanks!"
tracking: either
edits:
- resolve:
    comment: "This is the old probe survey. It should be 2.9"
