# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-apply-style-direct
family: apply_style
document: builtin/commercial-lease.docx
request: "Hi,\n\nPlease give the paragraph that contains “lease under which the Landlord” the “List Paragraph” style. It's already agreed, so do it directly, not as a tracked change.\n\nThanks!"
tracking: forbidden
edits:
- set_style:
    containing: "lease under which the Landlord"
    style: "List Paragraph"
