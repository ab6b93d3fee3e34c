# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-delete-row-tracked
family: delete_row
document: builtin/operations-manual.docx
request: "Please remove the “V-904A-XA” row from its table. Nothing else needs adjusting to match. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- delete_row:
    row: V-904A-XA
