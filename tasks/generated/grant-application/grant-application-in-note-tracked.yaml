# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-in-note-tracked
family: in_note
document: builtin/grant-application.docx
request: "Morning. Could you correct the footnote that has “Include any” in it, so that those words read “Cover any”? Just that one place. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "Include any"
    with: "Cover any"
