# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-paragraph-tracked
family: delete_paragraph
document: builtin/quarterly-report.docx
request: "Sorry, one more thing before this goes out. On reflection we don't need the paragraph that starts “Text alerts now go to all booked”. Cut it out completely. Track it so that the others can review it."
tracking: required
edits:
- delete_paragraph:
    containing: "Text alerts now go to all booked"
