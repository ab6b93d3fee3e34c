# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-row-tracked
family: insert_row
document: builtin/commercial-lease-revised.docx
request: "Please add a table row directly below “Term”, formatted like that row. From its first cell to its last: “Period”, “Ten years from 1 October 2027”. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision.\n\nNo rush, end of day is fine."
tracking: required
edits:
- insert_row:
    after: Term
    cells:
    - Period
    - "Ten years from 1 October 2027"
