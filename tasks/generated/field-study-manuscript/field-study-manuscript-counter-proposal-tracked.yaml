# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-counter-proposal-tracked
family: counter_proposal
document: builtin/field-study-manuscript.docx
request: "Dear colleague,\n\nField Coordinator added wording that includes “are held in”. We'd like to counter with “are given in”. Don't accept or reject their insertion; put our change on top of it. The other side has to see what we did, so keep Track Changes on.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "are held in"
    with: "are given in"
