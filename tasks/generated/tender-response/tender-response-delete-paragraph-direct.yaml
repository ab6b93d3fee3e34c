# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-paragraph-direct
family: delete_paragraph
document: builtin/tender-response.docx
request: "I'm on a train and can't open the file. On reflection we don't need the paragraph that starts “We have no other qualifications”. Cut it out completely. Leave the blank lines around it just as they are, with none added or taken away. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "We have no other qualifications"
