# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-column-direct
family: insert_column
document: builtin/quarterly-report.docx
request: "The table with a “Owner” column needs another one directly after it, with the same look, headed “Days”. From top to bottom, the entries are “91”, “92”, “33”, “94”, “45”, “90”. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off."
tracking: forbidden
edits:
- insert_column:
    after: Owner
    cells:
    - Days
    - "91"
    - "92"
    - "33"
    - "94"
    - "45"
    - "90"
