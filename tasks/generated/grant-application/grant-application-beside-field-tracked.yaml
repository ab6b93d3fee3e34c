# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-beside-field-tracked
family: beside_field
document: builtin/grant-application.docx
request: "Following this morning's call:\n\nI got something wrong in the paragraph that starts “Ask us for the total project”. I wrote “the total project cost in” and meant “the total initiative cost in”. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "the total project cost in"
    with: "the total initiative cost in"
