# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-row-tracked
family: insert_row
document: builtin/supply-agreement.docx
request: "Dear colleague,\n\nPlease add a table row directly below “For the Buyer”, formatted like that row. From its first cell to its last: “For the Tooling”, an empty cell, an empty cell, an empty cell. Don't rework any other entry or figure to suit. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- insert_row:
    after: "For the Buyer"
    cells:
    - "For the Tooling"
    - ""
    - ""
    - ""
