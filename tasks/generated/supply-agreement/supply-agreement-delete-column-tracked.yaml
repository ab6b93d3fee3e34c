# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-delete-column-tracked
family: delete_column
document: builtin/supply-agreement.docx
request: "Please remove the “Annual volume” column from its table, heading and all. Don't rework any other entry or figure to suit. Track it so that the others can review it."
tracking: required
edits:
- delete_column:
    column: "Annual volume"
