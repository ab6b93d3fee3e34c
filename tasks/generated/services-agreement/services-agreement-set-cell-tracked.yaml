# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-set-cell-tracked
family: set_cell
document: builtin/services-agreement.docx
request: "Hi,\n\nPlease put “General Director” in the “Attention” row, under “Supplier”, in place of whatever is there. Nothing else needs adjusting to match. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- set_cell:
    row: Attention
    column: Supplier
    text: "General Director"
