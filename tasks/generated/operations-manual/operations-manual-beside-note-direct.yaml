# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-beside-note-direct
family: beside_note
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nSmall fix: “six years” should read “six months”. It's in the paragraph that starts “Readings go in the shift log”. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "six years"
    with: "six months"
