# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-beside-field-tracked
family: beside_field
document: builtin/commercial-lease-revised.docx
request: "Hi,\n\nCould you find the paragraph that starts “Within four months after each” and make “must then be” say “should then be”? This isn't signed off yet, so it must be tracked.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "must then be"
    with: "should then be"
