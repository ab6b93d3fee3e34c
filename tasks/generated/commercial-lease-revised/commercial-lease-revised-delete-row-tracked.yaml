# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-row-tracked
family: delete_row
document: builtin/commercial-lease-revised.docx
request: "The table row for “Security patrols” no longer applies. Could you delete the whole row? Nothing else needs adjusting to match. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- delete_row:
    row: "Security patrols"
