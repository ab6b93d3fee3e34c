# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-row-tracked
family: delete_row
document: builtin/tender-response.docx
request: "Dear colleague,\n\nPlease remove the “Works at Mill Lane” row from its table. That's the only change; I'll deal with any knock-on effects. Use tracked changes, please; I want to approve it myself.\n\nKind regards"
tracking: required
edits:
- delete_row:
    row: "Works at Mill Lane"
