# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-join-paragraphs-direct
family: join_paragraphs
document: builtin/quarterly-report.docx
request: "Please run the paragraph that starts “The Marram’s annual refit has” and the one after it together, with one space between them. It's already agreed, so do it directly, not as a tracked change.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "The Marram’s annual refit has"
