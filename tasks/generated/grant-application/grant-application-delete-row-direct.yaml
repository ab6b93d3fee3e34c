# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-row-direct
family: delete_row
document: builtin/grant-application.docx
request: "Dear colleague,\n\nThe table row for “Alderwick Town Council” no longer applies. Could you delete the whole row? That's the only change; I'll deal with any knock-on effects. This has been approved, so it should go in untracked.\n\nKind regards"
tracking: forbidden
edits:
- delete_row:
    row: "Alderwick Town Council"
