# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-beside-note-tracked
family: beside_note
document: builtin/board-minutes.docx
request: "In the paragraph that starts “The Treasurer presented the forecast”, please change “of £27,000” to “of £29,000”. Just that one place. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "of £27,000"
    with: "of £29,000"
