# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-beside-field-tracked
family: beside_field
document: builtin/commercial-lease-revised.docx
request: "Hi,\n\nPlease change “must then be” to “should then be”. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "must then be"
    with: "should then be"
