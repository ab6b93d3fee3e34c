# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-column-direct
family: delete_column
document: builtin/grant-application.docx
request: "Following this morning's call:\n\nWe're no longer reporting “Status”. Could you delete that whole column of the table? Merged cells that reach across it keep their text and just get narrower. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- delete_column:
    column: Status
