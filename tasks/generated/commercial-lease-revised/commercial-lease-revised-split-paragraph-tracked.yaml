# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-split-paragraph-tracked
family: split_paragraph
document: builtin/commercial-lease-revised.docx
request: "Could you put a paragraph break just before “The areas are agreed and will”? No rewording or reformatting. This isn't signed off yet, so it must be tracked.\n\nMany thanks."
tracking: required
edits:
- split_paragraph:
    before: "The areas are agreed and will"
