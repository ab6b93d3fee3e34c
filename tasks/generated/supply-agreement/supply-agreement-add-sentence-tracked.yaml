# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-add-sentence-tracked
family: add_sentence
document: builtin/supply-agreement.docx
request: "Sorry, one more thing before this goes out. At the end of the paragraph that starts “tell the Buyer when a mould has”, please add this sentence, in the same paragraph and with one space before it: “The Supplier shall tell the Buyer before the first delivery, and whenever the position amendments, if a Product contains a substance of very high concern.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "stated in Schedule 3."
    paragraph: "tell the Buyer when a mould has"
    with: "stated in Schedule 3. The Supplier shall tell the Buyer before the first delivery, and whenever the position amendments, if a Product contains a substance of very high concern."
