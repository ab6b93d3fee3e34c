# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-under-comment-tracked
family: under_comment
document: builtin/board-minutes.docx
request: "In the paragraph that starts “Two lifeguards have left and”, please change “Staff Trustee said” to “Personnel Trustee said”. Just that one place. The comment on that passage should stay as it is. This isn't signed off yet, so it must be tracked.\n\nNo rush, end of day is fine."
tracking: required
edits:
- replace:
    find: "Staff Trustee said"
    with: "Personnel Trustee said"
