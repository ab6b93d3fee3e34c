# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-table-row
family: add_table_row
document: builtin/sensor-launch.pptx
request: "Hi,\n\nIn the table on slide 6 (“Kits and prices”), please add a row below “Orchard”, formatted like that one. Column by column, it has “Other”, “24”, “160”, “6,500”, “18”. That's the only change; I'll deal with any knock-on effects. Don't re-space or recolour the other rows, or shift anything around it.\n\nThanks!"
tracking: either
edits:
- insert_row:
    after: Orchard
    cells:
    - Other
    - "24"
    - "160"
    - "6,500"
    - "18"
    slide: "Kits and prices"
