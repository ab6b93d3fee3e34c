# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-cut-sentence-tracked
family: cut_sentence
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nPlease cut this sentence, and keep the rest of its paragraph: “If the concern is about them, go to their own line manager or to the Personnel Office.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "If the concern is about them, go to their own line manager or to the Personnel Office. "
    with: ""
