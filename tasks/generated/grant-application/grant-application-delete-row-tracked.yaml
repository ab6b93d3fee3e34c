# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-row-tracked
family: delete_row
document: builtin/grant-application.docx
request: "Hi,\n\nPlease remove the “Alderwick Town Council” row from its table. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked.\n\nThanks!"
tracking: required
edits:
- delete_row:
    row: "Alderwick Town Council"
