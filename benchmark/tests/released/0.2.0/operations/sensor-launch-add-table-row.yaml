# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-table-row
family: add_table_row
document: builtin/sensor-launch.pptx
request: "Hi,\n\nIn the table on slide 6 (“Kits and prices”), please add a row below “Starter”, formatted like that one. Column by column, it has “Other”, “8”, “45”, “2,500”, “15”. That's the only change; I'll deal with any knock-on effects. The other rows keep their size and shading, and nothing else on the slide moves.\n\nThanks!"
tracking: either
edits:
- insert_row:
    after: Starter
    cells:
    - Other
    - "8"
    - "45"
    - "2,500"
    - "15"
    slide: "Kits and prices"
