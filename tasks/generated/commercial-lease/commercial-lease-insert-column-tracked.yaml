# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-column-tracked
family: insert_column
document: builtin/commercial-lease.docx
request: "Morning. Please add a column straight after “Estate cost (£)” in the table that has that heading, formatted like that column. Head it “Weight”. Going down: “82”, “39”, “36”, “49”, “2”, “17”, “75”. Nothing else needs adjusting to match. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_column:
    after: "Estate cost (£)"
    cells:
    - Weight
    - "82"
    - "39"
    - "36"
    - "49"
    - "2"
    - "17"
    - "75"
