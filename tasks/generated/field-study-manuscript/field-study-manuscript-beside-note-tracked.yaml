# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-beside-note-tracked
family: beside_note
document: builtin/field-study-manuscript.docx
request: "Where it says “of 2023”, it ought to say “of 2024”. Could you put that right? Just that one place. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "of 2023"
    with: "of 2024"
