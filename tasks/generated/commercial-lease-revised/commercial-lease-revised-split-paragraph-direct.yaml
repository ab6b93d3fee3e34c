# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-split-paragraph-direct
family: split_paragraph
document: builtin/commercial-lease-revised.docx
request: "Following this morning's call:\n\nOne paragraph tries to do too much. Break it in two, so that the second begins “The areas are agreed and will”. Both halves keep the look it has now. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- split_paragraph:
    before: "The areas are agreed and will"
