# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-emphasise-direct
family: emphasise
document: builtin/services-agreement.docx
request: "Morning. Please underline “European Economic Area and shall”, just those words. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- format:
    find: "European Economic Area and shall"
    underline: true
