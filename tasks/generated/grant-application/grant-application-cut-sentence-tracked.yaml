# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-cut-sentence-tracked
family: cut_sentence
document: builtin/grant-application.docx
request: "The sentence “Write money in whole pounds with a pound sign, as in £1,250.” adds nothing. Could you take it out, without rewording around it? This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "Write money in whole pounds with a pound sign, as in £1,250. "
    with: ""
