# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-row-direct
family: insert_row
document: builtin/board-minutes.docx
request: "I'm on a train and can't open the file. A row is missing from the table. It goes right under the “The Council Nominee” row and should look just like it. In column order, it has “The Board Nominee”, “General Manager”, “By video”. Nothing else needs adjusting to match. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_row:
    after: "The Council Nominee"
    cells:
    - "The Board Nominee"
    - "General Manager"
    - "By video"
