# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-note-tracked
family: in_note
document: builtin/quarterly-report.docx
request: "One of the footnotes says “about £18,000 a”. Please change that to “about £21,000 a”. Don't carry it through to anywhere else. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "about £18,000 a"
    with: "about £21,000 a"
