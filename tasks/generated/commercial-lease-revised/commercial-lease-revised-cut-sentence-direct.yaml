# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-cut-sentence-direct
family: cut_sentence
document: builtin/commercial-lease-revised.docx
request: "The sentence “The law of England and Wales governs this Lease.” adds nothing. Could you take it out, without rewording around it? Don't track it; nobody needs to review this.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "The law of England and Wales governs this Lease. "
    with: ""
