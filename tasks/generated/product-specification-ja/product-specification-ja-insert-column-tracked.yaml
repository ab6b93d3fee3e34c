# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-insert-column-tracked
family: insert_column
document: builtin/product-specification-ja.docx
request: "The table with a “試験名” column needs another one directly after it, with the same look, headed “件数”. From top to bottom, the entries are “86”, “63”, “31”, “83”, “91”, “85”, “48”. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- insert_column:
    after: "試験名"
    cells:
    - "件数"
    - "86"
    - "63"
    - "31"
    - "83"
    - "91"
    - "85"
    - "48"
