# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-column-tracked
family: delete_column
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nPlease remove the “Difference (£)” column from its table, heading and all. That's the only change; I'll deal with any knock-on effects. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- delete_column:
    column: "Difference (£)"
