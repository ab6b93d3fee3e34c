# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-emphasise-tracked
family: emphasise
document: builtin/services-agreement.docx
request: "Please underline “interest at 4%”, just those words. Please mark it up as a tracked revision."
tracking: required
edits:
- format:
    find: "interest at 4%"
    underline: true
