# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-beside-note-direct
family: beside_note
document: builtin/commercial-lease-revised.docx
request: "Dear colleague,\n\nKindly amend the paragraph that starts “No Rent is payable for the first” by replacing “worth £12,000” with “worth £14,000”. Just that one place. No redline for this one, please: just do it.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "worth £12,000"
    with: "worth £14,000"
