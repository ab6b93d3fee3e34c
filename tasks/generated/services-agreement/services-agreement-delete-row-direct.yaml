# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-row-direct
family: delete_row
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nDrop the row “Email” from the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- delete_row:
    row: Email
