# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-reply
family: reply
document: builtin/services-agreement.docx
request: "Following this morning's call:\n\nCustomer Finance left a comment beginning “Please check this figure against the Supplier’s latest”. Reply to it with “Noted, I'll check and come back to you.” and nothing more; don't resolve it or change the text."
tracking: either
edits:
- reply:
    to: "Please check this figure against the Supplier’s latest"
    text: "Noted, I'll check and come back to you."
