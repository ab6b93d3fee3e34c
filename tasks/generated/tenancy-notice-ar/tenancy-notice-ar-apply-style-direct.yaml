# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-apply-style-direct
family: apply_style
document: builtin/tenancy-notice-ar.docx
request: "Morning. Please give the paragraph that starts “נציג המשכיר רשאי להיכנס למשרד” the “List Paragraph” style. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_style:
    containing: "נציג המשכיר רשאי להיכנס למשרד"
    style: "List Paragraph"
