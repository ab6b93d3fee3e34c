# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-delete-column-direct
family: delete_column
document: builtin/field-study-manuscript.docx
request: "Take the column headed “Species” out of the table, rather than just emptying it. Merged cells that reach across it keep their text and just get narrower. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_column:
    column: Species
