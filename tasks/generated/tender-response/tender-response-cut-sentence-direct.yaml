# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-cut-sentence-direct
family: cut_sentence
document: builtin/tender-response.docx
request: "Dear colleague,\n\nPlease cut this sentence, and keep the rest of its paragraph: “Larkfield was founded in 2014 and employs 86 people, of whom 31 are qualified electricians.”\n\nDon't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "Larkfield was founded in 2014 and employs 86 people, of whom 31 are qualified electricians. "
    with: ""
