# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-column-direct
family: delete_column
document: builtin/commercial-lease-revised.docx
request: "I'm on a train and can't open the file. Take the column headed “Tenant pays (£)” out of the table, rather than just emptying it. Don't rework any other entry or figure to suit. Do it with Track Changes off."
tracking: forbidden
edits:
- delete_column:
    column: "Tenant pays (£)"
