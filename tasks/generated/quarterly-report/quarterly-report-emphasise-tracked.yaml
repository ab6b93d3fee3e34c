# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-emphasise-tracked
family: emphasise
document: builtin/quarterly-report.docx
request: "Please italicise “their present level”, and nothing around it. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- format:
    find: "their present level"
    italic: true
