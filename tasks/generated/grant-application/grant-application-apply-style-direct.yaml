# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-apply-style-direct
family: apply_style
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. Could you switch the paragraph that starts “Income includes grants, but not” over to our “Body Text” style? Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- set_style:
    containing: "Income includes grants, but not"
    style: "Body Text"
