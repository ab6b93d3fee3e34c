# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-column-tracked
family: insert_column
document: builtin/services-agreement.docx
request: "The table with a “Customer” column needs another one directly after it, with the same look, headed “Ref”. From top to bottom, the entries are “10”, “93”, “65”. Nothing else needs adjusting to match. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- insert_column:
    after: Customer
    cells:
    - Ref
    - "10"
    - "93"
    - "65"
