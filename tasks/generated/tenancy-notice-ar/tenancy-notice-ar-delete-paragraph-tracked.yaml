# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-paragraph-tracked
family: delete_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Following this morning's call:\n\nOn reflection we don't need the paragraph that starts “החוזה למשרד 12 בבניין הנמל יחודש”. Cut it out completely. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- delete_paragraph:
    containing: "החוזה למשרד 12 בבניין הנמל יחודש"
