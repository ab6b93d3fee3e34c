# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-row-direct
family: insert_row
document: builtin/commercial-lease.docx
request: "Please add a table row directly below “Refuse collection”, formatted like that row. From its first cell to its last: “Lease collection”, “5,100”, “10%”, “1,200”. Nothing else needs adjusting to match. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- insert_row:
    after: "Refuse collection"
    cells:
    - "Lease collection"
    - "5,100"
    - "10%"
    - "1,200"
