# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-paragraph-tracked
family: delete_paragraph
document: builtin/grant-application.docx
request: "Please take out the whole paragraph that starts “Income includes grants, but not”. Use tracked changes, please; I want to approve it myself.\n\nNo rush, end of day is fine."
tracking: required
edits:
- delete_paragraph:
    containing: "Income includes grants, but not"
