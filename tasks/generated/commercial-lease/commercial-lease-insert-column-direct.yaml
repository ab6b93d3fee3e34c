# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-column-direct
family: insert_column
document: builtin/commercial-lease.docx
request: "Dear colleague,\n\nThe table with a “Item” column needs another one directly after it, with the same look, headed “Ref”. From top to bottom, the entries are “30”, “29”, “36”, “51”, “44”, “10”, “3”. That's the only change; I'll deal with any knock-on effects. No redline for this one, please: just do it.\n\nKind regards"
tracking: forbidden
edits:
- insert_column:
    after: Item
    cells:
    - Ref
    - "30"
    - "29"
    - "36"
    - "51"
    - "44"
    - "10"
    - "3"
