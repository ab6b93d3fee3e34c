# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-comment
family: comment
document: builtin/supply-agreement.docx
request: "Could you flag “3% of the quantity ordered” with a comment in the margin? No edits. Word for word: “Should this be: 5% of the quantity ordered?”"
tracking: either
edits:
- comment:
    find: "3% of the quantity ordered"
    text: "Should this be: 5% of the quantity ordered?"
