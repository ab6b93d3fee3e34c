# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-column-tracked
family: delete_column
document: builtin/quarterly-report.docx
request: "We're no longer reporting “Freight”. Could you delete that whole column of the table? Nothing else needs adjusting to match. Please mark it up as a tracked revision."
tracking: required
edits:
- delete_column:
    column: Freight
