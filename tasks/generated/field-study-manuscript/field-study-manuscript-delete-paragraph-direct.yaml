# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-delete-paragraph-direct
family: delete_paragraph
document: builtin/field-study-manuscript.docx
request: "The paragraph that starts “The senior author conceived the” has to go, all of it. Can you delete it? Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "The senior author conceived the"
