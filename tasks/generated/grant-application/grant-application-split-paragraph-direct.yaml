# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-split-paragraph-direct
family: split_paragraph
document: builtin/grant-application.docx
request: "Dear colleague,\n\nPlease start a new paragraph at “Most sessions will be held in”, with the same formatting and the same words. Do it with Track Changes off.\n\nKind regards"
tracking: forbidden
edits:
- split_paragraph:
    before: "Most sessions will be held in"
