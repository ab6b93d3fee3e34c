# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-apply-style-tracked
family: apply_style
document: builtin/supply-agreement.docx
request: "Please give the paragraph that starts “The Buyer owns the following” the “List Paragraph” style. It needs to show as a redline."
tracking: required
edits:
- set_style:
    containing: "The Buyer owns the following"
    style: "List Paragraph"
