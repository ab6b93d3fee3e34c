# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-row-tracked
family: insert_row
document: builtin/commercial-lease.docx
request: "A row is missing from the table. It goes right under the “Permitted Use” row and should look just like it. In column order, it has “Allowed Use”, “£48,000 a year, payable in quarterly instalments of £12,000”. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- insert_row:
    after: "Permitted Use"
    cells:
    - "Allowed Use"
    - "£48,000 a year, payable in quarterly instalments of £12,000"
