# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-set-cell-tracked
family: set_cell
document: builtin/supply-agreement.docx
request: "Please put “5” in the “T-05” row, under “Cavities”, in place of whatever is there. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- set_cell:
    row: T-05
    column: Cavities
    text: "5"
