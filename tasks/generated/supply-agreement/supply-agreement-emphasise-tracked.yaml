# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-emphasise-tracked
family: emphasise
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nPlease put “Supplier and joins” in bold, just those words. Please mark it up as a tracked revision."
tracking: required
edits:
- format:
    find: "Supplier and joins"
    bold: true
