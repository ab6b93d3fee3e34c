# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-column-direct
family: insert_column
document: builtin/tender-response.docx
request: "Please add a column straight after “Amount” in the table that has that heading, formatted like that column. Head it “Score”. Going down: “41”, “20”, “92”, “47”, “85”, “50”, “10”. That's the only change; I'll deal with any knock-on effects. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_column:
    after: Amount
    cells:
    - Score
    - "41"
    - "20"
    - "92"
    - "47"
    - "85"
    - "50"
    - "10"
