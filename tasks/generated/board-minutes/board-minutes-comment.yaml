# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-comment
family: comment
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nPlease add a comment on the words “summer, against 38,900”, and leave the text itself alone. It should say “Please check this against the latest draft.”"
tracking: either
edits:
- comment:
    find: "summer, against 38,900"
    text: "Please check this against the latest draft."
