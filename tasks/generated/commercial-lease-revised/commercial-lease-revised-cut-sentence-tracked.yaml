# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-cut-sentence-tracked
family: cut_sentence
document: builtin/commercial-lease-revised.docx
request: "The sentence “The notice has effect only if, on the Break Date, the Tenant has paid the Rent that is due and has given up occupation.” adds nothing. Could you take it out, without rewording around it? Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "The notice has effect only if, on the Break Date, the Tenant has paid the Rent that is due and has given up occupation. "
    with: ""
