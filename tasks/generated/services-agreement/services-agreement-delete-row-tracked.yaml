# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-row-tracked
family: delete_row
document: builtin/services-agreement.docx
request: "Please remove the “Email” row from its table. Nothing else needs adjusting to match. Please mark it up as a tracked revision."
tracking: required
edits:
- delete_row:
    row: Email
