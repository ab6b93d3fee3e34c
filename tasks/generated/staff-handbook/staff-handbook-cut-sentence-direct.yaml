# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-cut-sentence-direct
family: cut_sentence
document: builtin/staff-handbook.docx
request: "Morning. The sentence “If the concern is about them, go to their own line manager or to the Personnel Office.” adds nothing. Could you take it out, without rewording around it? This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "If the concern is about them, go to their own line manager or to the Personnel Office. "
    with: ""
