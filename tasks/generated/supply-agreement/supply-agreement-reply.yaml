# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-reply
family: reply
document: builtin/supply-agreement.docx
request: "Sorry, one more thing before this goes out. Please answer the comment from Buyer Legal that starts “This has to be 24 hours to match our duty to the regulator”, in its thread, and leave it open. The reply is “Thanks. We're still looking into it.”"
tracking: either
edits:
- reply:
    to: "This has to be 24 hours to match our duty to the regulator"
    text: "Thanks. We're still looking into it."
