# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-paragraph-tracked
family: insert_paragraph
document: builtin/operations-manual.docx
request: "We need one more paragraph, straight after the one that starts “WARNING: P-601A can start without” and formatted like it. The text is “The licence allows 107 Ml in any day.”\n\nTrack it so that the others can review it."
tracking: required
edits:
- insert_paragraph:
    after: "WARNING: P-601A can start without"
    text: "The licence allows 107 Ml in any day."
