# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-emphasise-tracked
family: emphasise
document: builtin/services-agreement.docx
request: "Could you put a plain underline under “interest at 4%”, and nothing around it? Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- format:
    find: "interest at 4%"
    underline: true
