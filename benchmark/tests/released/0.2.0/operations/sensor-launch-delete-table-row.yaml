# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-delete-table-row
family: delete_table_row
document: builtin/sensor-launch.pptx
request: "From yesterday's dry run:\n\nPlease remove the “Starter” row from the table on the slide titled “Kits and prices”. Don't rework any total or other text to suit. Don't re-space or recolour the other rows, or shift anything around it."
tracking: either
edits:
- delete_row:
    row: Starter
    slide: "Kits and prices"
