# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-in-note-tracked
family: in_note
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nThere's a slip in the footnotes: “than 20 mm” should be “than 15 mm”. Only that spot, even if the same thing comes up elsewhere. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "than 20 mm"
    with: "than 15 mm"
