# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-add-sentence-direct
family: add_sentence
document: builtin/commercial-lease.docx
request: "At the end of the paragraph that starts “The Tenant may underlet the whole”, please add this sentence, in the same paragraph and with one space before it: “The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there.”\n\nNo redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "to an underletting too."
    paragraph: "The Tenant may underlet the whole"
    with: "to an underletting too. The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 8 pm. No one may sleep there."
