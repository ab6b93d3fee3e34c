# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-cut-sentence-tracked
family: cut_sentence
document: builtin/services-agreement.docx
request: "The sentence “The Supplier shall send the Steering Group a written report before each meeting, covering progress, risks and any decision that it needs.” adds nothing. Could you take it out, without rewording around it? Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "The Supplier shall send the Steering Group a written report before each meeting, covering progress, risks and any decision that it needs. "
    with: ""
