# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-emphasise-direct
family: emphasise
document: builtin/board-minutes.docx
request: "People keep missing “summer, against 38,900”. Can you make exactly those words bold? Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- format:
    find: "summer, against 38,900"
    bold: true
