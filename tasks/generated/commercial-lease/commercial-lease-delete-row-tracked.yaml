# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-delete-row-tracked
family: delete_row
document: builtin/commercial-lease.docx
request: "Dear colleague,\n\nDrop the row “Term” from the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. Track it so that the others can review it.\n\nKind regards"
tracking: required
edits:
- delete_row:
    row: Term
