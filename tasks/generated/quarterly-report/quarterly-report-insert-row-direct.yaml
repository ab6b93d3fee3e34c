# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-row-direct
family: insert_row
document: builtin/quarterly-report.docx
request: "A row is missing from the table. It goes right under the “Skerry linkspan” row and should look just like it. In column order, it has “Summary linkspan”, “2,000”, “640”, “360”, “850”. Don't rework any other entry or figure to suit. No redline for this one, please: just do it."
tracking: forbidden
edits:
- insert_row:
    after: "Skerry linkspan"
    cells:
    - "Summary linkspan"
    - "2,000"
    - "640"
    - "360"
    - "850"
