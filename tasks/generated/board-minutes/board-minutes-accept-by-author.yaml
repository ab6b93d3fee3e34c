# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-accept-by-author
family: accept_by_author
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nI've been through everything that Tobiah Quennell tracked and I'm happy with it. Accept all of it, wherever it is, and keep any comments. All other tracked changes stay pending."
tracking: either
edits:
- accept:
    author: "Tobiah Quennell"
