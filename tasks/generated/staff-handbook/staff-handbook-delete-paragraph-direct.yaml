# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-paragraph-direct
family: delete_paragraph
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nOn reflection we don't need the paragraph that starts “Once you have passed probation”. Cut it out completely. Do it with Track Changes off."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "Once you have passed probation"
