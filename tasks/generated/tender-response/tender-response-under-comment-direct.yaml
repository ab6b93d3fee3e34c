# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-under-comment-direct
family: under_comment
document: builtin/tender-response.docx
request: "Dear colleague,\n\nI got something wrong in the paragraph that starts “At the end of the contract the”. I wrote “Beacon within 30 days” and meant “Beacon within 25 days”. Only that spot, even if the same thing comes up elsewhere. The comment on that passage should stay as it is. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "Beacon within 30 days"
    with: "Beacon within 25 days"
