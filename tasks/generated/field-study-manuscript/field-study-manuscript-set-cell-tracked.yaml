# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-set-cell-tracked
family: set_cell
document: builtin/field-study-manuscript.docx
request: "In the table, the “Estimate” entry for “Blocking (diversity model)” should now be “0.002”. Don't rework any other entry or figure to suit. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- set_cell:
    row: "Blocking (diversity model)"
    column: Estimate
    text: "0.002"
