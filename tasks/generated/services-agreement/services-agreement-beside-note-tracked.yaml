# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-beside-note-tracked
family: beside_note
document: builtin/services-agreement.docx
request: "Sorry, one more thing before this goes out. Kindly amend the paragraph that starts “The Customer shall pay each undisputed” by replacing “thirty (30) days” with “thirty (30) weeks”. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "thirty (30) days"
    with: "thirty (30) weeks"
