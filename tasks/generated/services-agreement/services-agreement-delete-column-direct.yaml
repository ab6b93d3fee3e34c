# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-column-direct
family: delete_column
document: builtin/services-agreement.docx
request: "Morning. Please remove the “Customer” column from its table, heading and all. Don't rework any other entry or figure to suit. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_column:
    column: Customer
