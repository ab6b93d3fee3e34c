# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-emphasise-tracked
family: emphasise
document: builtin/commercial-lease.docx
request: "People keep missing “estimate is £6,300”. Can you make exactly those words bold? The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- format:
    find: "estimate is £6,300"
    bold: true
