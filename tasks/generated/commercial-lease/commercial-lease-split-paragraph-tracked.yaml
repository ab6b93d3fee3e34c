# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-split-paragraph-tracked
family: split_paragraph
document: builtin/commercial-lease.docx
request: "I'm on a train and can't open the file. One paragraph tries to do too much. Break it in two, so that the second begins “The areas are agreed and will”. Both halves keep the look it has now. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- split_paragraph:
    before: "The areas are agreed and will"
