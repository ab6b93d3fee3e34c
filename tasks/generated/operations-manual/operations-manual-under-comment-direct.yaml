# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-under-comment-direct
family: under_comment
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. One correction: for “more than 10%, calibrate A-704B”, read “more than 5%, calibrate A-704B”. Only that spot, even if the same thing comes up elsewhere. The comment on that passage should stay as it is. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "more than 10%, calibrate A-704B"
    with: "more than 5%, calibrate A-704B"
