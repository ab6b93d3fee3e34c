# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-column-tracked
family: insert_column
document: builtin/services-agreement.docx
request: "Following this morning's call:\n\nThe table with a “Customer” column needs another one directly after it, with the same look, headed “Ref”. From top to bottom, the entries are “10”, “93”, “65”. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Customer
    cells:
    - Ref
    - "10"
    - "93"
    - "65"
