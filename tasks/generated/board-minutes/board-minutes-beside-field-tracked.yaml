# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-beside-field-tracked
family: beside_field
document: builtin/board-minutes.docx
request: "Hi,\n\nI got something wrong in the paragraph that starts “Most trustees favoured the course”. I wrote “of the reserves in minute” and meant “of the options in minute”. Use tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "of the reserves in minute"
    with: "of the options in minute"
