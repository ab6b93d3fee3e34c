# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-beside-field-direct
family: beside_field
document: builtin/grant-application.docx
request: "Morning. Kindly amend the paragraph that starts “Ask us for the total project” by replacing “the total project cost in” with “the total initiative cost in”. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- replace:
    find: "the total project cost in"
    with: "the total initiative cost in"
