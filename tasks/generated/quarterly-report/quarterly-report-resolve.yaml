# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-resolve
family: resolve
document: builtin/quarterly-report.docx
request: "Hi,\n\nThe comment from Financial Controller that starts “An invoice was missed: this should be 95. Please carry it” is settled. Mark it resolved, but don't delete it, reply or change the text.\n\nThanks!"
tracking: either
edits:
- resolve:
    comment: "An invoice was missed: this should be 95. Please carry it"
