# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-cut-sentence-tracked
family: cut_sentence
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nPlease cut this sentence, and keep the rest of its paragraph: “החוזה למשרד 12 בבניין הנמל יחודש לשלוש שנים, החל ב־1 בינואר 2027.”\n\nThis isn't signed off yet, so it must be tracked.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "החוזה למשרד 12 בבניין הנמל יחודש לשלוש שנים, החל ב־1 בינואר 2027. "
    with: ""
