# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-apply-style-tracked
family: apply_style
document: builtin/field-study-manuscript.docx
request: "The paragraph that starts “This has a bearing on how success” is in the wrong style. It should be in “List Paragraph”, which the document already has. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- set_style:
    containing: "This has a bearing on how success"
    style: "List Paragraph"
