# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-emphasise-direct
family: emphasise
document: builtin/operations-manual.docx
request: "Following this morning's call:\n\nCould you put a plain underline under “S-403C are shown”, and nothing around it? Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- format:
    find: "S-403C are shown"
    underline: true
