# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-insert-column-direct
family: insert_column
document: builtin/product-specification-ja.docx
request: "Please add a column straight after “条件” in the table that has that heading, formatted like that column. Head it “件数”. Going down: “20”, “71”, “27”, “30”, “24”, “87”, “29”. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_column:
    after: "条件"
    cells:
    - "件数"
    - "20"
    - "71"
    - "27"
    - "30"
    - "24"
    - "87"
    - "29"
