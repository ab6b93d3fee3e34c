# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-emphasise-tracked
family: emphasise
document: builtin/commercial-lease-revised.docx
request: "Following this morning's call:\n\nPlease italicise “consent, and shall”, and nothing around it. Please mark it up as a tracked revision."
tracking: required
edits:
- format:
    find: "consent, and shall"
    italic: true
