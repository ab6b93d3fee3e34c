# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-table-row
family: add_table_row
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. The table on the slide titled “Income and costs” is missing a line. It goes straight after the “County support” row and looks the same, with these cells in order: “Other”, “2,160”, “2,180”, “4,600”. Don't rework any total or other text to suit. The other rows keep their size and shading, and nothing else on the slide moves."
tracking: either
edits:
- insert_row:
    after: "County support"
    cells:
    - Other
    - "2,160"
    - "2,180"
    - "4,600"
    slide: "Income and costs"
