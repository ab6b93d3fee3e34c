# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-under-comment-tracked
family: under_comment
document: builtin/operations-manual.docx
request: "Please change “more than 10%, calibrate A-704B” to “more than 5%, calibrate A-704B”. Don't carry it through to anywhere else. The comment on that passage should stay as it is. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "more than 10%, calibrate A-704B"
    with: "more than 5%, calibrate A-704B"
