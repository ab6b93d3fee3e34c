# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-row-direct
family: insert_row
document: builtin/staff-handbook.docx
request: "Please add a table row directly below “Hotel, each night”, formatted like that row. From its first cell to its last: “Hotel, each head”, “£160”, “£90”, “Company Secretary”. That's the only change; I'll deal with any knock-on effects. This has been approved, so it should go in untracked.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- insert_row:
    after: "Hotel, each night"
    cells:
    - "Hotel, each head"
    - "£160"
    - "£90"
    - "Company Secretary"
