# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-emphasise-direct
family: emphasise
document: builtin/commercial-lease.docx
request: "Dear colleague,\n\nPlease put “estimate is £6,300” in bold, just those words. Don't track it; nobody needs to review this.\n\nKind regards"
tracking: forbidden
edits:
- format:
    find: "estimate is £6,300"
    bold: true
