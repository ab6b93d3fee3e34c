# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-emphasise-tracked
family: emphasise
document: builtin/staff-handbook.docx
request: "The words “least two weeks ahead” should be in italics. Only those, please. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- format:
    find: "least two weeks ahead"
    italic: true
