# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-note-direct
family: beside_note
document: builtin/commercial-lease.docx
request: "Kindly amend the paragraph that starts “No Rent is payable for the first” by replacing “worth £12,000” with “worth £13,000”. Only that spot, even if the same thing comes up elsewhere. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- replace:
    find: "worth £12,000"
    with: "worth £13,000"
