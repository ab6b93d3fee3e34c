# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-resolve
family: resolve
document: builtin/supply-agreement.docx
request: "The comment from Supplier Counsel that starts “We need a firmer floor in order to reserve capacity” is settled. Mark it resolved, but don't delete it, reply or change the text."
tracking: either
edits:
- resolve:
    comment: "We need a firmer floor in order to reserve capacity"
