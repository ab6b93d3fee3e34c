# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-beside-note-direct
family: beside_note
document: builtin/quarterly-report.docx
request: "Morning. One correction: for “explains most of the saving”, read “describes most of the saving”. Do it with Track Changes off."
tracking: forbidden
edits:
- replace:
    find: "explains most of the saving"
    with: "describes most of the saving"
