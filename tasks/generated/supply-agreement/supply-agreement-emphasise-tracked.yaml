# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-emphasise-tracked
family: emphasise
document: builtin/supply-agreement.docx
request: "People keep missing “Supplier and joins”. Can you make exactly those words bold? Track it so that the others can review it."
tracking: required
edits:
- format:
    find: "Supplier and joins"
    bold: true
