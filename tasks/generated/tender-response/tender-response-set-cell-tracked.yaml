# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-set-cell-tracked
family: set_cell
document: builtin/tender-response.docx
request: "In the table, the “Fix within” entry for “Major” should now be “2 weeks”. Don't rework any other entry or figure to suit. It needs to show as a redline.\n\nNo rush, end of day is fine."
tracking: required
edits:
- set_cell:
    row: Major
    column: "Fix within"
    text: "2 weeks"
