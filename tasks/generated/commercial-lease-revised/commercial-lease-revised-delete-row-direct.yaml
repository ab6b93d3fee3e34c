# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-row-direct
family: delete_row
document: builtin/commercial-lease-revised.docx
request: "I'm on a train and can't open the file. Drop the row “Gate maintenance” from the table, rather than just emptying it. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- delete_row:
    row: "Gate maintenance"
