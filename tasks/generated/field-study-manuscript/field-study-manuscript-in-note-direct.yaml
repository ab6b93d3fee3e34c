# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-in-note-direct
family: in_note
document: builtin/field-study-manuscript.docx
request: "There's a slip in the endnotes: “further 11 species” should be “further 10 species”. Only that spot, even if the same thing comes up elsewhere. Don't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "further 11 species"
    with: "further 10 species"
