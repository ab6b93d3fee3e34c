# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-reply
family: reply
document: builtin/operations-manual.docx
request: "Maintenance Engineer left a comment beginning “Is the suction valve motorised on this one”. Reply to it with “Noted, I'll check and come back to you.” and nothing more; don't resolve it or change the text."
tracking: either
edits:
- reply:
    to: "Is the suction valve motorised on this one"
    text: "Noted, I'll check and come back to you."
