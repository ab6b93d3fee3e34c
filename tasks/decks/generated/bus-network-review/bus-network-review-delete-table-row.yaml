# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-table-row
family: delete_table_row
document: builtin/bus-network-review.pptx
request: "From yesterday's dry run:\n\nWe've dropped “Pay and overtime”, so its whole row in the table on slide 7 (“Income and costs”) has to go. Don't rework any total or other text to suit. The other rows keep their size and shading, and nothing else on the slide moves."
tracking: either
edits:
- delete_row:
    row: "Pay and overtime"
    slide: "Income and costs"
