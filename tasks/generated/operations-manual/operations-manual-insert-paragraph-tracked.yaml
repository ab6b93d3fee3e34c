# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-paragraph-tracked
family: insert_paragraph
document: builtin/operations-manual.docx
request: "After the paragraph that starts “WARNING: P-601A can start without”, please add a new one in the same format: “The licence allows 107 Ml in any day.”\n\nPlease mark it up as a tracked revision."
tracking: required
edits:
- insert_paragraph:
    after: "WARNING: P-601A can start without"
    text: "The licence allows 107 Ml in any day."
