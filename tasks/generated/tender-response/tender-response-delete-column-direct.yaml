# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-column-direct
family: delete_column
document: builtin/tender-response.docx
request: "Please remove the “Element” column from its table, heading and all. Merged cells that reach across it keep their text and just get narrower. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- delete_column:
    column: Element
