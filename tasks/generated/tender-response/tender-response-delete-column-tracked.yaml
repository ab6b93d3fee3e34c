# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-column-tracked
family: delete_column
document: builtin/tender-response.docx
request: "Please remove the “Led by” column from its table, heading and all. Don't rework any other entry or figure to suit. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- delete_column:
    column: "Led by"
