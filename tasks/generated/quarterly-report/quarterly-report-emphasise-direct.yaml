# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-emphasise-direct
family: emphasise
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nPlease underline “Maintenance was £125,000”, just those words. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- format:
    find: "Maintenance was £125,000"
    underline: true
