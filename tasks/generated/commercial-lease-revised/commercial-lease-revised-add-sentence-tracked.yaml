# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-add-sentence-tracked
family: add_sentence
document: builtin/commercial-lease-revised.docx
request: "Hi,\n\nThe paragraph that starts “The Tenant may underlet the whole” needs one more sentence. Run it on after the last one: “Each tenant has two fobs, and a lost one costs £20 to replace.”\n\nTrack it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "to an underletting too."
    paragraph: "The Tenant may underlet the whole"
    with: "to an underletting too. Each tenant has two fobs, and a lost one costs £20 to replace."
