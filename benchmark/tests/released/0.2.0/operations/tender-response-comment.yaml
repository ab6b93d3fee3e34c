# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-comment
family: comment
document: builtin/tender-response.docx
request: "Morning. Please add a comment on the words “November 2026”, and leave the text itself alone. It should say “Do we have a source for this?”"
tracking: either
edits:
- comment:
    find: "November 2026"
    text: "Do we have a source for this?"
