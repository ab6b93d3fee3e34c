# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-table
family: update_table
document: builtin/bus-network-review.pptx
request: "Could you update the table on slide 7 (“Income and costs”)? For “Maintenance”, the “Forecast” entry is now “2,310”. Nothing else needs adjusting to match.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- set_cell:
    row: Maintenance
    column: Forecast
    text: "2,310"
    slide: "Income and costs"
