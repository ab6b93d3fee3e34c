# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-field-tracked
family: beside_field
document: builtin/commercial-lease.docx
request: "Could you find the paragraph that starts “Within four months after each” and make “must then be” say “should then be”? The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "must then be"
    with: "should then be"
