# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-column-direct
family: insert_column
document: builtin/services-agreement.docx
request: "The table with a “Customer” column needs another one directly after it, with the same look, headed “Ref”. From top to bottom, the entries are “12”, “44”, “11”. Don't rework any other entry or figure to suit. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_column:
    after: Customer
    cells:
    - Ref
    - "12"
    - "44"
    - "11"
