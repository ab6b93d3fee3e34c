# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-cut-sentence-tracked
family: cut_sentence
document: builtin/field-study-manuscript.docx
request: "Sorry, one more thing before this goes out. Please cut this sentence, and keep the rest of its paragraph: “Ground beetles suit a broader test.”\n\nTrack it so that the others can review it."
tracking: required
edits:
- replace:
    find: "Ground beetles suit a broader test. "
    with: ""
