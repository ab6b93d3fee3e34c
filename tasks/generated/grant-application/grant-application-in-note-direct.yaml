# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-in-note-direct
family: in_note
document: builtin/grant-application.docx
request: "Hi,\n\nThere's a slip in the footnotes: “Chair must sign” should be “Chair should sign”. Don't track it; nobody needs to review this.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "Chair must sign"
    with: "Chair should sign"
