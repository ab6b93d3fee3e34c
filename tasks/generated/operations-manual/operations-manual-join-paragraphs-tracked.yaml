# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-join-paragraphs-tracked
family: join_paragraphs
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nPlease run the paragraph that starts “A noise like gravel in P-204B” and the one after it together, with one space between them. This isn't signed off yet, so it must be tracked.\n\nKind regards"
tracking: required
edits:
- join_paragraphs:
    containing: "A noise like gravel in P-204B"
