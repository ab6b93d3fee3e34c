# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-beside-note-direct
family: beside_note
document: builtin/services-agreement.docx
request: "In the paragraph that starts “The Customer shall pay each undisputed”, please change “thirty (30) days” to “thirty (30) weeks”. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "thirty (30) days"
    with: "thirty (30) weeks"
