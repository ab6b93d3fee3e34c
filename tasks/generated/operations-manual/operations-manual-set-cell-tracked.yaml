# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-set-cell-tracked
family: set_cell
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nIn the table, the “Condition” entry for “P-902A-TH” should now be “Delivery flow low”. That's the only change; I'll deal with any knock-on effects. It needs to show as a redline.\n\nKind regards"
tracking: required
edits:
- set_cell:
    row: P-902A-TH
    column: Condition
    text: "Delivery flow low"
