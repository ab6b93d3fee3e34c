# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-cut-sentence-tracked
family: cut_sentence
document: builtin/commercial-lease.docx
request: "The sentence “The Tenant shall not cause a nuisance, overload the floors or pour solvents into the drains.” adds nothing. Could you take it out, without rewording around it? Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "The Tenant shall not cause a nuisance, overload the floors or pour solvents into the drains. "
    with: ""
