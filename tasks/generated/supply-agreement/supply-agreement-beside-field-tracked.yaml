# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-beside-field-tracked
family: beside_field
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. We have “the Supplier shall pay the” in there somewhere. Make it “the Supplier must pay the”. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "the Supplier shall pay the"
    with: "the Supplier must pay the"
