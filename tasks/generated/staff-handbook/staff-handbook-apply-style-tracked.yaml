# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-apply-style-tracked
family: apply_style
document: builtin/staff-handbook.docx
request: "Please give the paragraph that starts “The confidential helpline is” the “List Paragraph” style. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- set_style:
    containing: "The confidential helpline is"
    style: "List Paragraph"
