# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-add-sentence-tracked
family: add_sentence
document: builtin/tender-response.docx
request: "I'm on a train and can't open the file. At the end of the paragraph that starts “A twin post counts as two charge”, please add this sentence, in the same paragraph and with one space before it: “We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles.”\n\nThe other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "of a reversing truck."
    paragraph: "A twin post counts as two charge"
    with: "of a reversing truck. We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles."
