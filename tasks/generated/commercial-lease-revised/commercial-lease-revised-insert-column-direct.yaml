# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-column-direct
family: insert_column
document: builtin/commercial-lease-revised.docx
request: "The table with a “Estate cost (£)” column needs another one directly after it, with the same look, headed “Score”. From top to bottom, the entries are “56”, “17”, “23”, “59”, “17”, “20”, “53”. Nothing else needs adjusting to match. Do it with Track Changes off."
tracking: forbidden
edits:
- insert_column:
    after: "Estate cost (£)"
    cells:
    - Score
    - "56"
    - "17"
    - "23"
    - "59"
    - "17"
    - "20"
    - "53"
