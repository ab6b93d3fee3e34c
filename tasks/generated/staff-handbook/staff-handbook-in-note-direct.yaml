# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-in-note-direct
family: in_note
document: builtin/staff-handbook.docx
request: "One of the footnotes says “agency personnel and”. Please change that to “agency staff and”. It's already agreed, so do it directly, not as a tracked change.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "agency personnel and"
    with: "agency staff and"
