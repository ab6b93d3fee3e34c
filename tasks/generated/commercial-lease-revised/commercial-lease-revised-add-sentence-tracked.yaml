# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-add-sentence-tracked
family: add_sentence
document: builtin/commercial-lease-revised.docx
request: "At the end of the paragraph that starts “The Tenant may underlet the whole”, please add this sentence, in the same paragraph and with one space before it: “Each tenant has two fobs, and a lost one costs £20 to replace.”\n\nUse tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "to an underletting too."
    paragraph: "The Tenant may underlet the whole"
    with: "to an underletting too. Each tenant has two fobs, and a lost one costs £20 to replace."
