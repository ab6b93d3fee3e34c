# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-table-row
family: add_table_row
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. The table on the slide titled “Income and costs” is missing a line. It goes straight after the “Maintenance” row and looks the same, with these cells in order: “Other”, “1,300”, “1,170”, “2,300”. That's the only change; I'll deal with any knock-on effects. Don't re-space or recolour the other rows, or shift anything around it."
tracking: either
edits:
- insert_row:
    after: Maintenance
    cells:
    - Other
    - "1,300"
    - "1,170"
    - "2,300"
    slide: "Income and costs"
