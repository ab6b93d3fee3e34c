# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-delete-row-tracked
family: delete_row
document: builtin/supply-agreement.docx
request: "Drop the row “For the Buyer” from the table, rather than just emptying it. Don't rework any other entry or figure to suit. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- delete_row:
    row: "For the Buyer"
