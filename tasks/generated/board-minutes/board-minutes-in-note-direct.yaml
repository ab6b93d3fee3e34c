# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-in-note-direct
family: in_note
document: builtin/board-minutes.docx
request: "Dear colleague,\n\nThere's a slip in the footnotes: “the 41,200 summer” should be “the 41,500 summer”. Only that spot, even if the same thing comes up elsewhere. Do it with Track Changes off. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "the 41,200 summer"
    with: "the 41,500 summer"
