# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-emphasise-direct
family: emphasise
document: builtin/grant-application.docx
request: "Dear colleague,\n\nPeople keep missing “project will start”. Can you make exactly those words bold? It's already agreed, so do it directly, not as a tracked change.\n\nKind regards"
tracking: forbidden
edits:
- format:
    find: "project will start"
    bold: true
