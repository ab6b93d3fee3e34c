# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-update-table
family: update_table
document: builtin/sensor-launch.pptx
request: "In the table on the slide titled “Kits and prices”, the “Estate” row has “500” under “Acres”. It should be “520”. Nothing else needs adjusting to match."
tracking: either
edits:
- set_cell:
    row: Estate
    column: Acres
    text: "520"
    slide: "Kits and prices"
