# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-table
family: update_table
document: builtin/bus-network-review.pptx
request: "hey, favour to ask. In the table on slide 5 (“Punctuality by corridor”), the “Coast express” row has “24” under “Complaints”. It should be “18”. Nothing else needs adjusting to match."
tracking: either
edits:
- set_cell:
    row: "Coast express"
    column: Complaints
    text: "18"
    slide: "Punctuality by corridor"
