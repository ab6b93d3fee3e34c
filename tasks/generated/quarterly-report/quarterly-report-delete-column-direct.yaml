# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-column-direct
family: delete_column
document: builtin/quarterly-report.docx
request: "Hi,\n\nWe're no longer reporting “Actual”. Could you delete that whole column of the table? Nothing else needs adjusting to match. No redline for this one, please: just do it.\n\nThanks!"
tracking: forbidden
edits:
- delete_column:
    column: Actual
