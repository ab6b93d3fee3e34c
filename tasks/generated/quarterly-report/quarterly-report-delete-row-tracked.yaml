# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-row-tracked
family: delete_row
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. Drop the row “Skerry linkspan” from the table, rather than just emptying it. Don't rework any other entry or figure to suit. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- delete_row:
    row: "Skerry linkspan"
