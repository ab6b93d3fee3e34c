# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-emphasise-words
family: emphasise_words
document: builtin/warehouse-induction.pptx
request: "People keep missing “Allow 90 minutes” on the slide titled “Working safely at Aldermoor”. Can we have exactly those words in bold?"
tracking: either
edits:
- format:
    find: "Allow 90 minutes"
    slide: "Working safely at Aldermoor"
    bold: true
