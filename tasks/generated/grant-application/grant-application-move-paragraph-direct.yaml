# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-move-paragraph-direct
family: move_paragraph
document: builtin/grant-application.docx
request: "The order is off. The paragraph that starts “Write money in whole pounds with” belongs directly below the one that starts “Write other numbers in figures”. Move it as it is. Don't track it; nobody needs to review this.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- move_paragraphs:
    after: "Write other numbers in figures"
    first: "Write money in whole pounds with"
