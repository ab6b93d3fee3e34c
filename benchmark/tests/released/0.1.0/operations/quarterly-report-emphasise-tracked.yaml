# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-emphasise-tracked
family: emphasise
document: builtin/quarterly-report.docx
request: "Hi,\n\nPlease italicise “until April”, and nothing around it. It needs to show as a redline.\n\nThanks!"
tracking: required
edits:
- format:
    find: "until April"
    italic: true
