# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-apply-style-tracked
family: apply_style
document: builtin/commercial-lease.docx
request: "The paragraph that contains “lease under which the Landlord” is in the wrong style. It should be in “List Paragraph”, which the document already has. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- set_style:
    containing: "lease under which the Landlord"
    style: "List Paragraph"
