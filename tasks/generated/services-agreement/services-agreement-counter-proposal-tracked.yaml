# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-counter-proposal-tracked
family: counter_proposal
document: builtin/services-agreement.docx
request: "Supplier Counsel added wording that includes “The Supplier may suspend”. We'd like to counter with “The Provider may suspend”. Don't accept or reject their insertion; put our change on top of it. Only that spot, even if the same thing comes up elsewhere. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "The Supplier may suspend"
    with: "The Provider may suspend"
