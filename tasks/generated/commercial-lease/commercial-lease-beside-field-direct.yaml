# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-field-direct
family: beside_field
document: builtin/commercial-lease.docx
request: "I got something wrong in the paragraph that starts “Within four months after each”. I wrote “must then be” and meant “should then be”. Do it with Track Changes off.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "must then be"
    with: "should then be"
