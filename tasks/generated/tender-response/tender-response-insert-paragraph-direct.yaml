# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-paragraph-direct
family: insert_paragraph
document: builtin/tender-response.docx
request: "Dear colleague,\n\nAfter the paragraph that starts “Readiness. We guarantee availability”, please add a new one in the same format: “We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles.”\n\nIt's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- insert_paragraph:
    after: "Readiness. We guarantee availability"
    text: "We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles."
