# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-move-paragraph-tracked
family: move_paragraph
document: builtin/grant-application.docx
request: "The order is off. The paragraph that starts “Write other numbers in figures” belongs directly below the one that starts “Write dates in full, as in 5”. Move it as it is. Please mark it up as a tracked revision."
tracking: required
edits:
- move_paragraphs:
    after: "Write dates in full, as in 5"
    first: "Write other numbers in figures"
