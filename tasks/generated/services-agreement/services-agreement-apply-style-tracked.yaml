# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-apply-style-tracked
family: apply_style
document: builtin/services-agreement.docx
request: "I'm on a train and can't open the file. Please give the paragraph that contains “body that oversees the Services” the “List Paragraph” style. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- set_style:
    containing: "body that oversees the Services"
    style: "List Paragraph"
