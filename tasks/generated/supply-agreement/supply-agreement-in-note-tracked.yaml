# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-note-tracked
family: in_note
document: builtin/supply-agreement.docx
request: "There's a slip in the footnotes: “the 2020 edition” should be “the 2021 edition”. Only that spot, even if the same thing comes up elsewhere. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "the 2020 edition"
    with: "the 2021 edition"
