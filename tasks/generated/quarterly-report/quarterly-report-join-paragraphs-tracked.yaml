# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-join-paragraphs-tracked
family: join_paragraphs
document: builtin/quarterly-report.docx
request: "Morning. The paragraph that starts “This was our best summer since” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. It needs to show as a redline."
tracking: required
edits:
- join_paragraphs:
    containing: "This was our best summer since"
