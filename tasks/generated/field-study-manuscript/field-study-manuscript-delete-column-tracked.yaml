# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-delete-column-tracked
family: delete_column
document: builtin/field-study-manuscript.docx
request: "Dear colleague,\n\nPlease remove the “Total” column from its table, heading and all. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- delete_column:
    column: Total
