# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-apply-style-direct
family: apply_style
document: builtin/services-agreement.docx
request: "Following this morning's call:\n\nThe paragraph that contains “day on which banks are open in” is in the wrong style. It should be in “List Paragraph”, which the document already has. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_style:
    containing: "day on which banks are open in"
    style: "List Paragraph"
