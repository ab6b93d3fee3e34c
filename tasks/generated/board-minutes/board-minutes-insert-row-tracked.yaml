# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-row-tracked
family: insert_row
document: builtin/board-minutes.docx
request: "Hi,\n\nPlease add a table row directly below “The Staff Trustee”, formatted like that row. From its first cell to its last: “The Personnel Trustee”, “General Manager”, “By video”. Nothing else needs adjusting to match. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- insert_row:
    after: "The Staff Trustee"
    cells:
    - "The Personnel Trustee"
    - "General Manager"
    - "By video"
