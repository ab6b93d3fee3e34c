# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-add-sentence-tracked
family: add_sentence
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. The paragraph that starts “tell the Buyer when a mould has” needs one more sentence. Run it on after the last one: “The Supplier shall tell the Buyer before the first delivery, and whenever the position amendments, if a Product contains a substance of very high concern.”\n\nIt needs to show as a redline."
tracking: required
edits:
- replace:
    find: "stated in Schedule 3."
    paragraph: "tell the Buyer when a mould has"
    with: "stated in Schedule 3. The Supplier shall tell the Buyer before the first delivery, and whenever the position amendments, if a Product contains a substance of very high concern."
