# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-table-row
family: add_table_row
document: builtin/bus-network-review.pptx
request: "Sorry, I know I said the deck was final. The table on slide 7 (“Income and costs”) is missing a line. It goes straight after the “Fuel and power” row and looks the same, with these cells in order: “Other”, “1,400”, “1,290”, “2,700”. Nothing else needs adjusting to match. Don't re-space or recolour the other rows, or shift anything around it."
tracking: either
edits:
- insert_row:
    after: "Fuel and power"
    cells:
    - Other
    - "1,400"
    - "1,290"
    - "2,700"
    slide: "Income and costs"
