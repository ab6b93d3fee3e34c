# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-reject-by-author
family: reject_by_author
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nThe edits that Statistician tracked were made on the wrong draft. Reject every one, wherever it is, and keep any comments. All other tracked changes stay pending.\n\nThanks!"
tracking: either
edits:
- reject:
    author: Statistician
