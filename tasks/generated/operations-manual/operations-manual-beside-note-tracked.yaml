# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-beside-note-tracked
family: beside_note
document: builtin/operations-manual.docx
request: "Hi,\n\nI got something wrong in the paragraph that starts “Readings go in the shift log”. I wrote “six years” and meant “six months”. Use tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "six years"
    with: "six months"
