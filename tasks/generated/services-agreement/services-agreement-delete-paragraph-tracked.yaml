# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-paragraph-tracked
family: delete_paragraph
document: builtin/services-agreement.docx
request: "Following this morning's call:\n\nThe paragraph that starts “Each person who signs below confirms” has to go, all of it. Can you delete it? This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- delete_paragraph:
    containing: "Each person who signs below confirms"
