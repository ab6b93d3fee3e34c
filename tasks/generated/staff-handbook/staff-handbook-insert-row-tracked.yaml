# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-row-tracked
family: insert_row
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nPlease add a table row directly below “Fitness to handle food”, formatted like that row. From its first cell to its last: “Sickness to handle food”, “Personnel Office”, “6”. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked.\n\nKind regards"
tracking: required
edits:
- insert_row:
    after: "Fitness to handle food"
    cells:
    - "Sickness to handle food"
    - "Personnel Office"
    - "6"
