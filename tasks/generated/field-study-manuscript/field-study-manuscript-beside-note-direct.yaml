# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-beside-note-direct
family: beside_note
document: builtin/field-study-manuscript.docx
request: "I'm on a train and can't open the file. One correction: for “of 2023”, read “of 2024”. Only that spot, even if the same thing comes up elsewhere. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "of 2023"
    with: "of 2024"
