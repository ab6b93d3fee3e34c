# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-fill-controls-direct
family: fill_controls
document: builtin/grant-application.docx
request: "Please fill in these fields, which I've listed by their titles, and leave the others:\n- “Trustees” should say “See the covering letter”\n- “Summary” should say “To be confirmed”\n- “Total cost” should say “£33,700”\n\nIt's already agreed, so do it directly, not as a tracked change.\n\nMany thanks."
tracking: forbidden
edits:
- fill_control:
    control: Trustees
    text: "See the covering letter"
- fill_control:
    control: Summary
    text: "To be confirmed"
- fill_control:
    control: "Total cost"
    text: "£33,700"
