# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-set-cell-direct
family: set_cell
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nOne table cell is out of date: row “المعاينة الأولية”, column “الموعد”. It should say “بعد التسليم بعشرة أيام”. Don't rework any other entry or figure to suit. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- set_cell:
    row: "المعاينة الأولية"
    column: "الموعد"
    text: "بعد التسليم بعشرة أيام"
