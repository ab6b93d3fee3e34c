# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-delete-row-direct
family: delete_row
document: builtin/commercial-lease.docx
request: "The table row for “Initial Rent” no longer applies. Could you delete the whole row? Nothing else needs adjusting to match. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- delete_row:
    row: "Initial Rent"
