# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-reply
family: reply
document: builtin/tender-response.docx
request: "Hi,\n\nTechnical Lead left a comment beginning “Should be seven, to match the retention schedule”. Reply to it with “Thanks. We're still looking into it.” and nothing more; don't resolve it or change the text.\n\nThanks!"
tracking: either
edits:
- reply:
    to: "Should be seven, to match the retention schedule"
    text: "Thanks. We're still looking into it."
