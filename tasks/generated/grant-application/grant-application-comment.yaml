# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-comment
family: comment
document: builtin/grant-application.docx
request: "Please add a comment on the words “form, 2027 round”, and leave the text itself alone. It should say “Do we have a source for this?”"
tracking: either
edits:
- comment:
    find: "form, 2027 round"
    text: "Do we have a source for this?"
