# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-join-paragraphs-direct
family: join_paragraphs
document: builtin/grant-application.docx
request: "The paragraph that starts “Write other numbers in figures” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. No redline for this one, please: just do it."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "Write other numbers in figures"
