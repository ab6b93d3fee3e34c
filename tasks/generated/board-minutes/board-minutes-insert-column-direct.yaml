# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-column-direct
family: insert_column
document: builtin/board-minutes.docx
request: "Sorry, one more thing before this goes out. The table with a “Capacity” column needs another one directly after it, with the same look, headed “Score”. From top to bottom, the entries are “92”, “60”, “30”, “35”, “14”, “92”, “28”, “38”. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands."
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
