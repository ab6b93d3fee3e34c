# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-add-sentence-direct
family: add_sentence
document: builtin/grant-application.docx
request: "At the end of the paragraph that starts “The Neighbourhood Fund supports”, please add this sentence, in the same paragraph and with one space before it: “This year we expect about £64,000.”\n\nDon't track it; nobody needs to review this."
tracking: forbidden
edits:
- replace:
    find: "of what you send."
    paragraph: "The Neighbourhood Fund supports"
    with: "of what you send. This year we expect about £64,000."
