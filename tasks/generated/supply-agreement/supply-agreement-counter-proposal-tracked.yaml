# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-counter-proposal-tracked
family: counter_proposal
document: builtin/supply-agreement.docx
request: "Sorry, one more thing before this goes out. Supplier Counsel added wording that includes “EUR 750,000”. We'd like to counter with “EUR 770,000”. Don't accept or reject their insertion; put our change on top of it. Just that one place. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "EUR 750,000"
    with: "EUR 770,000"
