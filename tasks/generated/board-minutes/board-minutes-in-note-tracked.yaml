# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-in-note-tracked
family: in_note
document: builtin/board-minutes.docx
request: "Hi,\n\nThere's a slip in the footnotes: “the 41,200 summer” should be “the 41,300 summer”. Only that spot, even if the same thing comes up elsewhere. Please mark it up as a tracked revision.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "the 41,200 summer"
    with: "the 41,300 summer"
