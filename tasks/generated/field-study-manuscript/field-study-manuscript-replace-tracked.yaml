# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-replace-tracked
family: replace
document: builtin/field-study-manuscript.docx
request: "Please change “weeks from April to October” to “weeks from September to October”. Just that one place. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "weeks from April to October"
    with: "weeks from September to October"
