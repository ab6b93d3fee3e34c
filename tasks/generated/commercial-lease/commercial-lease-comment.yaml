# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-comment
family: comment
document: builtin/commercial-lease.docx
request: "Could you flag “October 2026” with a comment in the margin? No edits. Word for word: “Please check this against the latest draft.”\n\nMany thanks."
tracking: either
edits:
- comment:
    find: "October 2026"
    text: "Please check this against the latest draft."
