# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-table-row
family: delete_table_row
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. Please remove the “Fuel and power” row from the table on the slide titled “Income and costs”. That's the only change; I'll deal with any knock-on effects. Don't re-space or recolour the other rows, or shift anything around it."
tracking: either
edits:
- delete_row:
    row: "Fuel and power"
    slide: "Income and costs"
