# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-emphasise-tracked
family: emphasise
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. Please italicise “A-504B from its local panel”, and nothing around it. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- format:
    find: "A-504B from its local panel"
    italic: true
