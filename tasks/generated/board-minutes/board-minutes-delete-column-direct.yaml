# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-column-direct
family: delete_column
document: builtin/board-minutes.docx
request: "Morning. Please remove the “Line” column from its table, heading and all. Merged cells that reach across it keep their text and just get narrower. Nothing else needs adjusting to match. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_column:
    column: Line
