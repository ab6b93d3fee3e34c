# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-add-sentence-direct
family: add_sentence
document: builtin/supply-agreement.docx
request: "The paragraph that starts “The Buyer may cancel or reduce” needs one more sentence. Run it on from the last one, with one space between: “No review may move a price by more than 8%.”\n\nDo it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "count towards clause 3.4."
    paragraph: "The Buyer may cancel or reduce"
    with: "count towards clause 3.4. No review may move a price by more than 8%."
