# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-split-paragraph-direct
family: split_paragraph
document: builtin/operations-manual.docx
request: "One paragraph tries to do too much. Break it in two, so that the second begins “The drive has been set to pass”. Both halves keep the look it has now. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- split_paragraph:
    before: "The drive has been set to pass"
