# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-column-tracked
family: insert_column
document: builtin/board-minutes.docx
request: "Please add a column straight after “Capacity” in the table that has that heading, formatted like that column. Head it “Weight”. Going down: “28”, “48”, “86”, “89”, “20”, “74”, “88”, “40”. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- insert_column:
    after: Capacity
    cells:
    - Weight
    - "28"
    - "48"
    - "86"
    - "89"
    - "20"
    - "74"
    - "88"
    - "40"
