# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-split-paragraph-tracked
family: split_paragraph
document: builtin/tender-response.docx
request: "One paragraph tries to do too much. Break it in two, so that the second begins “That council’s published fleet”. Both halves keep the look it has now. Leave the blank lines around it just as they are, with none added or taken away. Track it so that the others can review it.\n\nNo rush, end of day is fine."
tracking: required
edits:
- split_paragraph:
    before: "That council’s published fleet"
