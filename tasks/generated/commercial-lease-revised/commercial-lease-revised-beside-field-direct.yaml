# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-beside-field-direct
family: beside_field
document: builtin/commercial-lease-revised.docx
request: "Hi,\n\nI got something wrong in the paragraph that starts “Within four months after each”. I wrote “must then be” and meant “should then be”. Do it with Track Changes off.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "must then be"
    with: "should then be"
