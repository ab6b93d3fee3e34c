# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-cut-sentence-direct
family: cut_sentence
document: builtin/services-agreement.docx
request: "The sentence “Customer Data remains the Customer’s property.” adds nothing. Could you take it out, without rewording around it? Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "Customer Data remains the Customer’s property. "
    with: ""
