# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-apply-style-direct
family: apply_style
document: builtin/commercial-lease-revised.docx
request: "Could you switch the paragraph that contains “Rent as reviewed under clause” over to our “List Paragraph” style? Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- set_style:
    containing: "Rent as reviewed under clause"
    style: "List Paragraph"
