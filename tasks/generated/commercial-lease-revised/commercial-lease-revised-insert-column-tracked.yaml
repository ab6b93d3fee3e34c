# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-column-tracked
family: insert_column
document: builtin/commercial-lease-revised.docx
request: "Morning. Please add a column straight after “Item” in the table that has that heading, formatted like that column. Head it “Days”. Going down: “91”, “90”, “31”, “51”, “28”, “95”, “36”. That's the only change; I'll deal with any knock-on effects. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Item
    cells:
    - Days
    - "91"
    - "90"
    - "31"
    - "51"
    - "28"
    - "95"
    - "36"
