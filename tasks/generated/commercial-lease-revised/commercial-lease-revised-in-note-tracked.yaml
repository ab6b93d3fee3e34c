# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-in-note-tracked
family: in_note
document: builtin/commercial-lease-revised.docx
request: "Sorry, one more thing before this goes out. There's a slip in the footnotes: “May 1998 and” should be “May 1999 and”. Just that one place. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "May 1998 and"
    with: "May 1999 and"
