# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-delete-row-direct
family: delete_row
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nDrop the row “All ranges” from the table, rather than just emptying it. Nothing else needs adjusting to match. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_row:
    row: "All ranges"
