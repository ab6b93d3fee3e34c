# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-row-direct
family: insert_row
document: builtin/commercial-lease-revised.docx
request: "Please add a table row directly below “Gate maintenance”, formatted like that row. From its first cell to its last: “Rate maintenance”, “3,100”, “20%”, “330”. Nothing else needs adjusting to match. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- insert_row:
    after: "Gate maintenance"
    cells:
    - "Rate maintenance"
    - "3,100"
    - "20%"
    - "330"
