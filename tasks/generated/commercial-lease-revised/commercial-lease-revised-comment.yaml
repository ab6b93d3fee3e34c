# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-comment
family: comment
document: builtin/commercial-lease-revised.docx
request: "Could you flag “twenty-one days after” with a comment in the margin? No edits. Word for word: “Do we have a source for this?”"
tracking: either
edits:
- comment:
    find: "twenty-one days after"
    text: "Do we have a source for this?"
