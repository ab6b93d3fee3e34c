# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-emphasise-direct
family: emphasise
document: builtin/tender-response.docx
request: "Please underline “2029, and needs”, just those words. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- format:
    find: "2029, and needs"
    underline: true
