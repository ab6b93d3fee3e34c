# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-row-direct
family: delete_row
document: builtin/tender-response.docx
request: "Morning. Please remove the “Works at Quarry Road” row from its table. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_row:
    row: "Works at Quarry Road"
