# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-reply
family: reply
document: builtin/board-minutes.docx
request: "Morning. Please answer the comment from Tobiah Quennell that starts “With the new Saturday classes this should be 201,000”, in its thread, and leave it open. The reply is “Let's take this up at the next meeting.”"
tracking: either
edits:
- reply:
    to: "With the new Saturday classes this should be 201,000"
    text: "Let's take this up at the next meeting."
