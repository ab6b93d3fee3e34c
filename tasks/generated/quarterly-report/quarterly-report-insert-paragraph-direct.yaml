# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-paragraph-direct
family: insert_paragraph
document: builtin/quarterly-report.docx
request: "We need one more paragraph, straight after the one that starts “A spare gearbox is on order, subject” and formatted like it. The text is “The Inner Loop earned £288,000 and still does not cover its crew.”\n\nDon't track it; nobody needs to review this."
tracking: forbidden
edits:
- insert_paragraph:
    after: "A spare gearbox is on order, subject"
    text: "The Inner Loop earned £288,000 and still does not cover its crew."
