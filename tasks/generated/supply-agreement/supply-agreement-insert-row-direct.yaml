# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-row-direct
family: insert_row
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. A row is missing from the table. It goes right under the “For the Supplier” row and should look just like it. In column order, it has “For the Provider”, an empty cell, an empty cell, an empty cell. Nothing else needs adjusting to match. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_row:
    after: "For the Supplier"
    cells:
    - "For the Provider"
    - ""
    - ""
    - ""
