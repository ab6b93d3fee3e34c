# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-delete-table-row
family: delete_table_row
document: builtin/sensor-launch.pptx
request: "We've dropped “Orchard”, so its whole row in the table on the slide titled “Kits and prices” has to go. Don't rework any total or other text to suit. The other rows keep their size and shading, and nothing else on the slide moves."
tracking: either
edits:
- delete_row:
    row: Orchard
    slide: "Kits and prices"
