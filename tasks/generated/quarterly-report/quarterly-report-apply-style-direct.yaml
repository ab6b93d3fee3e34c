# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-apply-style-direct
family: apply_style
document: builtin/quarterly-report.docx
request: "Dear colleague,\n\nCould you switch the paragraph that starts “Traffic was ahead of last year” over to our “List Paragraph” style? It's already agreed, so do it directly, not as a tracked change.\n\nKind regards"
tracking: forbidden
edits:
- set_style:
    containing: "Traffic was ahead of last year"
    style: "List Paragraph"
