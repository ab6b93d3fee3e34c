# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-beside-note-direct
family: beside_note
document: builtin/commercial-lease.docx
request: "One correction: for “worth £12,000”, read “worth £15,000”. Don't carry it through to anywhere else. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "worth £12,000"
    with: "worth £15,000"
