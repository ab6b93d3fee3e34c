# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-clause-direct
family: insert_clause
document: builtin/board-minutes.docx
request: "Sorry, one more thing before this goes out. We've agreed one more point. It gets its own number, right after the item that starts “The Chair welcomed everyone and”, looks like that one, and reads “Swimming lessons are full, and 170 children are on the waiting list.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Chair welcomed everyone and"
    text: "Swimming lessons are full, and 170 children are on the waiting list."
