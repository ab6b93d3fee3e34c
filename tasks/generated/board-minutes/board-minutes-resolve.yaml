# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-resolve
family: resolve
document: builtin/board-minutes.docx
request: "The comment from Tobiah Quennell that starts “The Vice-Chair joined the same way as the Youth Trustee, so” is settled. Mark it resolved, but don't delete it, reply or change the text."
tracking: either
edits:
- resolve:
    comment: "The Vice-Chair joined the same way as the Youth Trustee, so"
