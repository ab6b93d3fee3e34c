# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-cut-sentence-direct
family: cut_sentence
document: builtin/commercial-lease.docx
request: "Dear colleague,\n\nPlease cut this sentence, and keep the rest of its paragraph: “The Initial Rent was worked out as follows.”\n\nDon't track it; nobody needs to review this.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "The Initial Rent was worked out as follows. "
    with: ""
