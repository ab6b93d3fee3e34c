# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-fill-controls-direct
family: fill_controls
document: builtin/services-agreement.docx
request: "I have some answers for the form. Going by each field's title, and touching no other field:\n- “Start date” should say “1 April 2027”\n\nDo it with Track Changes off. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- fill_control:
    control: "Start date"
    text: "1 April 2027"
