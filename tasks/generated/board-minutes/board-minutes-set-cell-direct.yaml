# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-set-cell-direct
family: set_cell
document: builtin/board-minutes.docx
request: "One table cell is out of date: row “The Treasurer”, column “Capacity”. It should say “Trustee, buildings lead”. That's the only change; I'll deal with any knock-on effects. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_cell:
    row: "The Treasurer"
    column: Capacity
    text: "Trustee, buildings lead"
