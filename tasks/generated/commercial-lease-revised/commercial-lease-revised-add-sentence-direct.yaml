# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-add-sentence-direct
family: add_sentence
document: builtin/commercial-lease-revised.docx
request: "At the end of the paragraph that starts “Vehicles must keep to 10 miles”, please add this sentence, in the same paragraph and with one space before it: “The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there.”\n\nThis has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "in the fire lane."
    paragraph: "Vehicles must keep to 10 miles"
    with: "in the fire lane. The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there."
