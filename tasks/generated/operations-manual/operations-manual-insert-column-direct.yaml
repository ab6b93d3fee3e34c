# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-column-direct
family: insert_column
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nThe table with a “A-1005A” column needs another one directly after it, with the same look, headed “Score”. From top to bottom, the entries are “26”, “27”, “40”, “54”, “93”, “92”. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- insert_column:
    after: A-1005A
    cells:
    - Score
    - "26"
    - "27"
    - "40"
    - "54"
    - "93"
    - "92"
