# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-in-note-direct
family: in_note
document: builtin/commercial-lease.docx
request: "Sorry, one more thing before this goes out. There's a slip in the footnotes: “also need advertisement” should be “also require advertisement”. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- replace:
    find: "also need advertisement"
    with: "also require advertisement"
