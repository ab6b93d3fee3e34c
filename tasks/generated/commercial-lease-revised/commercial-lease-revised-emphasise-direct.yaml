# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-emphasise-direct
family: emphasise
document: builtin/commercial-lease-revised.docx
request: "Morning. Could you put a plain underline under “registered office is at 3”, and nothing around it? No redline for this one, please: just do it."
tracking: forbidden
edits:
- format:
    find: "registered office is at 3"
    underline: true
