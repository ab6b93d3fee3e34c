# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-column-tracked
family: delete_column
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. Take the column headed “Signature” out of the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- delete_column:
    column: Signature
