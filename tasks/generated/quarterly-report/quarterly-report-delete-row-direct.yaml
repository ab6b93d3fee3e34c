# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-row-direct
family: delete_row
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. Please remove the “All routes” row from its table. Nothing else needs adjusting to match. Do it with Track Changes off."
tracking: forbidden
edits:
- delete_row:
    row: "All routes"
