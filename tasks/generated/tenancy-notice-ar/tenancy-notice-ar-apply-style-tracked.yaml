# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-apply-style-tracked
family: apply_style
document: builtin/tenancy-notice-ar.docx
request: "The paragraph that starts “يرجى ملء هذه القسيمة وإعادتها” is in the wrong style. It should be in “List Paragraph”, which the document already has. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- set_style:
    containing: "يرجى ملء هذه القسيمة وإعادتها"
    style: "List Paragraph"
