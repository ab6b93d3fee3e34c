# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-replace-tracked
family: replace
document: builtin/board-minutes.docx
request: "I'm on a train and can't open the file. I got something wrong in the paragraph that starts “Tobiah Quennell reported 41,200”. I wrote “140 children are” and meant “160 children are”. Just that one place. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "140 children are"
    with: "160 children are"
