# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-delete-paragraph-direct
family: delete_paragraph
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. On reflection we don't need the paragraph that starts “Within each area, routes are”. Cut it out completely. Do it with Track Changes off."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "Within each area, routes are"
