# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-delete-paragraph-direct
family: delete_paragraph
document: builtin/operations-manual.docx
request: "Please take out the whole paragraph that starts “A tenth of the clarified water”. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nMany thanks."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "A tenth of the clarified water"
