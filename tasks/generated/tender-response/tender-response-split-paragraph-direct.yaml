# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-split-paragraph-direct
family: split_paragraph
document: builtin/tender-response.docx
request: "Dear colleague,\n\nOne paragraph tries to do too much. Break it in two, so that the second begins “Beacon shares out the power that”. Both halves keep the look it has now. Leave the blank lines around it just as they are, with none added or taken away. Do it with Track Changes off. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- split_paragraph:
    before: "Beacon shares out the power that"
