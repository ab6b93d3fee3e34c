# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-note-tracked
family: beside_note
document: builtin/commercial-lease.docx
request: "I got something wrong in the paragraph that starts “No Rent is payable for the first”. I wrote “worth £12,000” and meant “worth £15,000”. Only that spot, even if the same thing comes up elsewhere. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "worth £12,000"
    with: "worth £15,000"
