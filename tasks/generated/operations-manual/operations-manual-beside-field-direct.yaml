# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-beside-field-direct
family: beside_field
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. We have “If P-902A responds at step” in there somewhere. Make it “If P-902A stands at step”. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "If P-902A responds at step"
    with: "If P-902A stands at step"
