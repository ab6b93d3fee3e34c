# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-in-note-direct
family: in_note
document: builtin/commercial-lease-revised.docx
request: "Morning. Could you correct the footnote that has “to 200 batteries” in it, so that those words read “to 210 batteries”? Don't carry it through to anywhere else. No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "to 200 batteries"
    with: "to 210 batteries"
