# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-comment
family: comment
document: builtin/field-study-manuscript.docx
request: "Could you flag “plots and 26% in control” with a comment in the margin? No edits. Word for word: “Should this be: plots and 25% in control?”"
tracking: either
edits:
- comment:
    find: "plots and 26% in control"
    text: "Should this be: plots and 25% in control?"
