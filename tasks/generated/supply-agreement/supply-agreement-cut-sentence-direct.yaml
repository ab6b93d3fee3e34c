# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-cut-sentence-direct
family: cut_sentence
document: builtin/supply-agreement.docx
request: "Morning. The sentence “The Supplier may not deliver early or in instalments without the Buyer’s consent.” adds nothing. Could you take it out, without rewording around it? Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "The Supplier may not deliver early or in instalments without the Buyer’s consent. "
    with: ""
