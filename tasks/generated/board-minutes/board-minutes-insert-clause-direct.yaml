# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-clause-direct
family: insert_clause
document: builtin/board-minutes.docx
request: "Insert “Swimming lessons are full, and 150 children are on the waiting list.” as the next numbered paragraph after the one that starts “The Chair welcomed everyone and”, matching it in level and format. Check the cross-references too: each should show the right number without anyone having to refresh it. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Chair welcomed everyone and"
    text: "Swimming lessons are full, and 150 children are on the waiting list."
