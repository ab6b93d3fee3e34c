# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-emphasise-tracked
family: emphasise
document: builtin/grant-application.docx
request: "Could you put a plain underline under “before you begin”, and nothing around it? This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- format:
    find: "before you begin"
    underline: true
