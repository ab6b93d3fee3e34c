# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-replace-direct
family: replace
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. Could you find the paragraph that starts “Write money in whole pounds with” and make “as in £1,250” say “as in £1,270”? Just that one place. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- replace:
    find: "as in £1,250"
    with: "as in £1,270"
