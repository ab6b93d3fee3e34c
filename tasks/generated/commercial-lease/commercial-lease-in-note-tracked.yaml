# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-in-note-tracked
family: in_note
document: builtin/commercial-lease.docx
request: "Morning. One of the footnotes says “of £1,000 for”. Please change that to “of £1,300 for”. Don't carry it through to anywhere else. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "of £1,000 for"
    with: "of £1,300 for"
