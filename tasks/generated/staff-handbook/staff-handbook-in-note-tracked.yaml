# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-in-note-tracked
family: in_note
document: builtin/staff-handbook.docx
request: "There's a slip in the footnotes: “same six months of probation” should be “same six years of probation”. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "same six months of probation"
    with: "same six years of probation"
