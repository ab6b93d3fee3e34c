# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-row-direct
family: delete_row
document: builtin/board-minutes.docx
request: "Hi,\n\nPlease remove the “The Chair” row from its table. That's the only change; I'll deal with any knock-on effects. This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- delete_row:
    row: "The Chair"
