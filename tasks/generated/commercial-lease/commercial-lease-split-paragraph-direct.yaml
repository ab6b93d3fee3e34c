# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-split-paragraph-direct
family: split_paragraph
document: builtin/commercial-lease.docx
request: "Please start a new paragraph at “The areas are agreed and will”, with the same formatting and the same words. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- split_paragraph:
    before: "The areas are agreed and will"
