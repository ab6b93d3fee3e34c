# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-beside-field-tracked
family: beside_field
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nIn the paragraph that starts “This was our best summer since”, please change “up by £240,000” to “up by £270,000”. Just that one place. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "up by £240,000"
    with: "up by £270,000"
