# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-emphasise-direct
family: emphasise
document: builtin/quarterly-report.docx
request: "Could you put a plain underline under “Maintenance was £125,000”, and nothing around it? This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- format:
    find: "Maintenance was £125,000"
    underline: true
