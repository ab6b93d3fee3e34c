# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-emphasise-tracked
family: emphasise
document: builtin/tender-response.docx
request: "Please italicise “depots in October”, and nothing around it. Please mark it up as a tracked revision."
tracking: required
edits:
- format:
    find: "depots in October"
    italic: true
