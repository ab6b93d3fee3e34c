# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-field-tracked
family: beside_field
document: builtin/commercial-lease.docx
request: "Small fix: “must then be” should read “should then be”. It's in the paragraph that starts “Within four months after each”. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "must then be"
    with: "should then be"
