# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-beside-field-direct
family: beside_field
document: builtin/board-minutes.docx
request: "Hi,\n\nPlease change “favoured the course in minute” to “considered the course in minute”. No redline for this one, please: just do it. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "favoured the course in minute"
    with: "considered the course in minute"
