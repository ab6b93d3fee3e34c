# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-beside-note-direct
family: beside_note
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nSmall fix: “by 31 March” should read “by 30 March”. It's in the paragraph that starts “You may carry up to five days”. Don't carry it through to anywhere else. Do it with Track Changes off.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "by 31 March"
    with: "by 30 March"
