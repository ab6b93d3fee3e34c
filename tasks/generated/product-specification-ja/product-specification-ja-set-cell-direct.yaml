# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-set-cell-direct
family: set_cell
document: builtin/product-specification-ja.docx
request: "In the table, the “한국어” entry for “警報” should now be “측정기”. Nothing else needs adjusting to match. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nMany thanks."
tracking: forbidden
edits:
- set_cell:
    row: "警報"
    column: "한국어"
    text: "측정기"
