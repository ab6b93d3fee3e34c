# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-table-row
family: delete_table_row
document: builtin/bus-network-review.pptx
request: "From yesterday's dry run:\n\nWe've dropped “Fares”, so its whole row in the table on the slide titled “Income and costs” has to go. Nothing else needs adjusting to match. Don't re-space or recolour the other rows, or shift anything around it."
tracking: either
edits:
- delete_row:
    row: Fares
    slide: "Income and costs"
