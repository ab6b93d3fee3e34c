# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-delete-paragraph-direct
family: delete_paragraph
document: builtin/grant-application.docx
request: "Please take out the whole paragraph that starts “These notes are a record, kept”. Do it with Track Changes off."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "These notes are a record, kept"
