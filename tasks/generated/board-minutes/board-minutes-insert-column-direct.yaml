# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-column-direct
family: insert_column
document: builtin/board-minutes.docx
request: "Morning. The table with a “Capacity” column needs another one directly after it, with the same look, headed “Score”. From top to bottom, the entries are “92”, “60”, “30”, “35”, “14”, “92”, “28”, “38”. Nothing else needs adjusting to match. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_column:
    after: Capacity
    cells:
    - Score
    - "92"
    - "60"
    - "30"
    - "35"
    - "14"
    - "92"
    - "28"
    - "38"
