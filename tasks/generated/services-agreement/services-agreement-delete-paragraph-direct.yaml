# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-delete-paragraph-direct
family: delete_paragraph
document: builtin/services-agreement.docx
request: "Sorry, one more thing before this goes out. The paragraph that starts “Each person who signs below confirms” has to go, all of it. Can you delete it? Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "Each person who signs below confirms"
