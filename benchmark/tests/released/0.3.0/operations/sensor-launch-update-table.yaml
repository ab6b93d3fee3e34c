# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-update-table
family: update_table
document: builtin/sensor-launch.pptx
request: "Hi,\n\nCould you update the table on slide 6 (“Kits and prices”)? For “Orchard”, the “Probes” entry is now “24”. That's the only change; I'll deal with any knock-on effects.\n\nThanks!"
tracking: either
edits:
- set_cell:
    row: Orchard
    column: Probes
    text: "24"
    slide: "Kits and prices"
