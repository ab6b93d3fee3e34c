# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-in-note-tracked
family: in_note
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. There's a slip in the footnotes: “the start date” should be “the begin date”. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "the start date"
    with: "the begin date"
