# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-row-tracked
family: insert_row
document: builtin/quarterly-report.docx
request: "Hi,\n\nPlease add a table row directly below “Skerry linkspan”, formatted like that row. From its first cell to its last: “Summary linkspan”, “2,000”, “640”, “360”, “860”. Nothing else needs adjusting to match. Use tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
edits:
- insert_row:
    after: "Skerry linkspan"
    cells:
    - "Summary linkspan"
    - "2,000"
    - "640"
    - "360"
    - "860"
