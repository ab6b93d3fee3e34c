# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-row-direct
family: insert_row
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. Please add a table row directly below “Membership fees”, formatted like that row. From its first cell to its last: “Membership charges”, “Applied for”, “2,700”. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- insert_row:
    after: "Membership fees"
    cells:
    - "Membership charges"
    - "Applied for"
    - "2,700"
