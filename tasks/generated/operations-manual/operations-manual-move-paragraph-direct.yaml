# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-move-paragraph-direct
family: move_paragraph
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nCould you take the paragraph that starts “If B-903A turns backwards at” and put it right after the one that starts “A squeal when B-903A starts is”, wording unchanged? It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- move_paragraphs:
    after: "A squeal when B-903A starts is"
    first: "If B-903A turns backwards at"
