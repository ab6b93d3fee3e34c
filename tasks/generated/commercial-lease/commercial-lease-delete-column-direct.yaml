# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-delete-column-direct
family: delete_column
document: builtin/commercial-lease.docx
request: "Dear colleague,\n\nTake the column headed “Space” out of the table, rather than just emptying it. Merged cells that reach across it keep their text and just get narrower. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this.\n\nKind regards"
tracking: forbidden
edits:
- delete_column:
    column: Space
