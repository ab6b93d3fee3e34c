# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-column-direct
family: delete_column
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nTake the column headed “Pattern” out of the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. This has been approved, so it should go in untracked.\n\nKind regards"
tracking: forbidden
edits:
- delete_column:
    column: Pattern
