# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-set-cell-direct
family: set_cell
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nIn the table, the “Trade” entry for “P-203D/1” should now be “Electrician”. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- set_cell:
    row: P-203D/1
    column: Trade
    text: Electrician
