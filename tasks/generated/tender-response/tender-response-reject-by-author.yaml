# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-reject-by-author
family: reject_by_author
document: builtin/tender-response.docx
request: "The edits that Technical Lead tracked were made on the wrong draft. Reject every one, wherever it is, and keep any comments. Leave the other changes undecided for now.\n\nNo rush, end of day is fine."
tracking: either
edits:
- reject:
    author: "Technical Lead"
