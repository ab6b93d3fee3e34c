# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-row-tracked
family: delete_row
document: builtin/staff-handbook.docx
request: "Drop the row “Full-time” from the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision."
tracking: required
edits:
- delete_row:
    row: Full-time
