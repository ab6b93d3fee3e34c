# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-comment
family: comment
document: builtin/board-minutes.docx
request: "I don't want to change anything yet, only to ask. Attach this comment to “summer, against 38,900”: “Please check this against the latest draft.”"
tracking: either
edits:
- comment:
    find: "summer, against 38,900"
    text: "Please check this against the latest draft."
