# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-column-tracked
family: delete_column
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nWe're no longer reporting “Customer”. Could you delete that whole column of the table? Don't rework any other entry or figure to suit. This isn't signed off yet, so it must be tracked.\n\nKind regards"
tracking: required
edits:
- delete_column:
    column: Customer
