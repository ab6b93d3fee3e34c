# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-set-cell-tracked
family: set_cell
document: builtin/quarterly-report.docx
request: "One table cell is out of date: row “R1”, column “Rating”. It should say “Low”. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision."
tracking: required
edits:
- set_cell:
    row: R1
    column: Rating
    text: Low
