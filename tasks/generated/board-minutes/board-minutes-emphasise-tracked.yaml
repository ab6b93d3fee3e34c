# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-emphasise-tracked
family: emphasise
document: builtin/board-minutes.docx
request: "People keep missing “summer, against 38,900”. Can you make exactly those words bold? This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- format:
    find: "summer, against 38,900"
    bold: true
