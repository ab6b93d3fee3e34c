# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-comment
family: comment
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nCould you flag “Supplier has experience” with a comment in the margin? No edits. Word for word: “Please check this against the latest draft.”\n\nKind regards"
tracking: either
edits:
- comment:
    find: "Supplier has experience"
    text: "Please check this against the latest draft."
