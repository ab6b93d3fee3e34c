# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-counter-proposal-tracked
family: counter_proposal
document: builtin/operations-manual.docx
request: "Hi,\n\nPlease push back on one point in the text that Safety Adviser added: “bank from it” instead of “flow from it”. Their change stays open, under their name. It needs to show as a redline.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "flow from it"
    with: "bank from it"
