# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-delete-paragraph-tracked
family: delete_paragraph
document: builtin/operations-manual.docx
request: "On reflection we don't need the paragraph that starts “If B-1103A turns backwards at”. Cut it out completely. This isn't signed off yet, so it must be tracked.\n\nMany thanks."
tracking: required
edits:
- delete_paragraph:
    containing: "If B-1103A turns backwards at"
