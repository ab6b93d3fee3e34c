# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-set-cell-tracked
family: set_cell
document: builtin/board-minutes.docx
request: "In the table, the “Owner” entry for “6” should now be “Tobiah Quennell”. That's the only change; I'll deal with any knock-on effects. It needs to show as a redline.\n\nMany thanks."
tracking: required
edits:
- set_cell:
    row: "6"
    column: Owner
    text: "Tobiah Quennell"
