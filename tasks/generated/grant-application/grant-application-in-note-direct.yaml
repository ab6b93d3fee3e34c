# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-in-note-direct
family: in_note
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. Could you correct the footnote that has “Chair must sign” in it, so that those words read “Chair should sign”? This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "Chair must sign"
    with: "Chair should sign"
