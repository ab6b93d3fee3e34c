# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-in-note-tracked
family: in_note
document: builtin/tender-response.docx
request: "Morning. There's a slip in the footnotes: “at 30 September” should be “at 25 September”. Don't carry it through to anywhere else. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "at 30 September"
    with: "at 25 September"
