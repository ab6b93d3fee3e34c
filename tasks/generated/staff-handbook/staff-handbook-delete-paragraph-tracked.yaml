# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-delete-paragraph-tracked
family: delete_paragraph
document: builtin/staff-handbook.docx
request: "On reflection we don't need the paragraph that starts “A full-time week is 37.5 hours”. Cut it out completely. Please mark it up as a tracked revision.\n\nNo rush, end of day is fine."
tracking: required
edits:
- delete_paragraph:
    containing: "A full-time week is 37.5 hours"
