# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-reject-by-author
family: reject_by_author
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. Please reject all the tracked changes made by Safety Adviser, formatting included. Comments stay. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    author: "Safety Adviser"
