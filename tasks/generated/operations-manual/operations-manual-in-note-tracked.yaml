# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-in-note-tracked
family: in_note
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. There's a slip in the footnotes: “in 40 seconds” should be “in 55 seconds”. Only that spot, even if the same thing comes up elsewhere. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "in 40 seconds"
    with: "in 55 seconds"
