# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-emphasise-direct
family: emphasise
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nThe words “After six months of continuous” should be in italics. Only those, please. Do it with Track Changes off.\n\nKind regards"
tracking: forbidden
edits:
- format:
    find: "After six months of continuous"
    italic: true
