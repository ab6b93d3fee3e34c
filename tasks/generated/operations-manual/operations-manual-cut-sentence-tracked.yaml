# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-cut-sentence-tracked
family: cut_sentence
document: builtin/operations-manual.docx
request: "The sentence “Jobs on D-801A are raised automatically.” adds nothing. Could you take it out, without rewording around it? This isn't signed off yet, so it must be tracked.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "Jobs on D-801A are raised automatically. "
    with: ""
