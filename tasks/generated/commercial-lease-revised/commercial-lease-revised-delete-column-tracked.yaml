# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-column-tracked
family: delete_column
document: builtin/commercial-lease-revised.docx
request: "Take the column headed “Yearly amount (£)” out of the table, rather than just emptying it. Don't rework any other entry or figure to suit. Track it so that the others can review it."
tracking: required
edits:
- delete_column:
    column: "Yearly amount (£)"
