# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-set-cell-direct
family: set_cell
document: builtin/quarterly-report.docx
request: "Please put “High” in the “R4” row, under “Rating”, in place of whatever is there. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- set_cell:
    row: R4
    column: Rating
    text: High
