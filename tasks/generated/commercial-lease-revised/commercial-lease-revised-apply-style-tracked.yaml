# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-apply-style-tracked
family: apply_style
document: builtin/commercial-lease-revised.docx
request: "Morning. Please give the paragraph that starts “The Initial Rent was worked out” the “List Paragraph” style. Track it so that the others can review it."
tracking: required
edits:
- set_style:
    containing: "The Initial Rent was worked out"
    style: "List Paragraph"
