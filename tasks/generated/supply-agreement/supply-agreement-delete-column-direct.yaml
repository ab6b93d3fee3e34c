# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-delete-column-direct
family: delete_column
document: builtin/supply-agreement.docx
request: "Morning. Please remove the “Annual volume” column from its table, heading and all. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_column:
    column: "Annual volume"
