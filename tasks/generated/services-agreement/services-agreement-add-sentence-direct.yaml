# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-add-sentence-direct
family: add_sentence
document: builtin/services-agreement.docx
request: "Sorry, one more thing before this goes out. At the end of the paragraph that starts “Notices must be in writing and”, please add this sentence, in the same paragraph and with one space before it: “The Supplier shall report any loss of Customer Data within 60 hours of discovering it.”\n\nDo it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "sent as shown below."
    paragraph: "Notices must be in writing and"
    with: "sent as shown below. The Supplier shall report any loss of Customer Data within 60 hours of discovering it."
