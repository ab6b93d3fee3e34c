# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-cut-sentence-direct
family: cut_sentence
document: builtin/grant-application.docx
request: "I'm on a train and can't open the file. Please cut this sentence, and keep the rest of its paragraph: “The Neighbourhood Fund supports projects that are run by the people who use them.”\n\nThis has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "The Neighbourhood Fund supports projects that are run by the people who use them. "
    with: ""
