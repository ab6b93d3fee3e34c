# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-paragraph-tracked
family: insert_paragraph
document: builtin/tender-response.docx
request: "We need one more paragraph, straight after the one that starts “The Council’s fleet manager will” and formatted like it. The text is “We will hand over all data in an open format, free of charge, and help the next supplier to move the chargers off Beacon within 25 days.”\n\nIt needs to show as a redline.\n\nMany thanks."
tracking: required
edits:
- insert_paragraph:
    after: "The Council’s fleet manager will"
    text: "We will hand over all data in an open format, free of charge, and help the next supplier to move the chargers off Beacon within 25 days."
