# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-cut-sentence-tracked
family: cut_sentence
document: builtin/supply-agreement.docx
request: "The sentence “The Supplier may not deliver early or in instalments without the Buyer’s consent.” adds nothing. Could you take it out, without rewording around it? Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "The Supplier may not deliver early or in instalments without the Buyer’s consent. "
    with: ""
