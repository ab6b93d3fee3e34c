# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-beside-note-tracked
family: beside_note
document: builtin/commercial-lease-revised.docx
request: "Morning. Could you find the paragraph that starts “No Rent is payable for the first” and make “worth £12,000” say “worth £15,000”? Don't carry it through to anywhere else. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "worth £12,000"
    with: "worth £15,000"
