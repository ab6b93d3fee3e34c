# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-under-comment-direct
family: under_comment
document: builtin/board-minutes.docx
request: "Please change “about £420,000” to “about £430,000”. Just that one place. The comment on that passage should stay as it is. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "about £420,000"
    with: "about £430,000"
