# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-set-cell-direct
family: set_cell
document: builtin/field-study-manuscript.docx
request: "Morning. In the table, the “Standard error” entry for “Altitude” should now be “0.06”. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- set_cell:
    row: Altitude
    column: "Standard error"
    text: "0.06"
