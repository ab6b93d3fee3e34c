# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-column-direct
family: insert_column
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nThe table with a “Approved by” column needs another one directly after it, with the same look, headed “Days”. From top to bottom, the entries are “84”, “86”, “8”, “25”. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off.\n\nKind regards"
tracking: forbidden
edits:
- insert_column:
    after: "Approved by"
    cells:
    - Days
    - "84"
    - "86"
    - "8"
    - "25"
