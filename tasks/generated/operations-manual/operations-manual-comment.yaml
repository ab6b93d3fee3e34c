# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-comment
family: comment
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. Could you flag “A-504B are shown” with a comment in the margin? No edits. Word for word: “Please check this against the latest draft.”"
tracking: either
edits:
- comment:
    find: "A-504B are shown"
    text: "Please check this against the latest draft."
