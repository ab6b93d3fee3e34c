# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-row-direct
family: delete_row
document: builtin/staff-handbook.docx
request: "I'm on a train and can't open the file. Drop the row “Online shop discounts” from the table, rather than just emptying it. That's the only change; I'll deal with any knock-on effects. No redline for this one, please: just do it."
tracking: forbidden
edits:
- delete_row:
    row: "Online shop discounts"
