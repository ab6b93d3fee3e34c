# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-add-sentence-tracked
family: add_sentence
document: builtin/tender-response.docx
request: "Following this morning's call:\n\nThe paragraph that starts “A twin post counts as two charge” needs one more sentence. Run it on after the last one: “We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "of a reversing truck."
    paragraph: "A twin post counts as two charge"
    with: "of a reversing truck. We will take on two apprentices from the borough in the first year, and place at least 25% of our spending on groundworks with firms within twenty miles."
