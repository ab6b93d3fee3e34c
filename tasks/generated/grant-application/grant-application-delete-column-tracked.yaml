# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-column-tracked
family: delete_column
document: builtin/grant-application.docx
request: "Take the column headed “Status” out of the table, rather than just emptying it. Merged cells that reach across it keep their text and just get narrower. Nothing else needs adjusting to match. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- delete_column:
    column: Status
