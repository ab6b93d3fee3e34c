# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-comment
family: comment
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nCould you flag “clear for 48 hours” with a comment in the margin? No edits. Word for word: “Please check this against the latest draft.”"
tracking: either
edits:
- comment:
    find: "clear for 48 hours"
    text: "Please check this against the latest draft."
