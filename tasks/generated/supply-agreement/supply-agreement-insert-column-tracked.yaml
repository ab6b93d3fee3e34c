# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-column-tracked
family: insert_column
document: builtin/supply-agreement.docx
request: "Please add a column straight after “Party” in the table that has that heading, formatted like that column. Head it “Score”. Going down: “81”, “51”, “71”. That's the only change; I'll deal with any knock-on effects. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Party
    cells:
    - Score
    - "81"
    - "51"
    - "71"
