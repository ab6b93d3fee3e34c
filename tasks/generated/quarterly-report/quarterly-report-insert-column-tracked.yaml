# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-column-tracked
family: insert_column
document: builtin/quarterly-report.docx
request: "Please add a column straight after “Variance” in the table that has that heading, formatted like that column. Head it “Score”. Going down: “68”, “62”, “3”, “82”, “34”, “77”, “35”. Nothing else needs adjusting to match. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Variance
    cells:
    - Score
    - "68"
    - "62"
    - "3"
    - "82"
    - "34"
    - "77"
    - "35"
