# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-column-tracked
family: insert_column
document: builtin/board-minutes.docx
request: "Dear colleague,\n\nPlease add a column straight after “Capacity” in the table that has that heading, formatted like that column. Head it “Weight”. Going down: “28”, “48”, “86”, “89”, “20”, “74”, “88”, “40”. It needs to show as a redline.\n\nKind regards"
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
