# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-reject-by-author
family: reject_by_author
document: builtin/board-minutes.docx
request: "Please reject all the tracked changes made by Company Secretary, formatting included. Comments stay. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    author: "Company Secretary"
