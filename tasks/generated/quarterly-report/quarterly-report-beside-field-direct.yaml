# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-beside-field-direct
family: beside_field
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nWhere it says “up by £240,000”, it ought to say “up by £250,000”. Could you put that right? Only that spot, even if the same thing comes up elsewhere. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "up by £240,000"
    with: "up by £250,000"
