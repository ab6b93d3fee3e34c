# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-apply-style-tracked
family: apply_style
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. Could you switch the paragraph that starts “P-401A stands in the clarifier” over to our “List Paragraph” style? This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- set_style:
    containing: "P-401A stands in the clarifier"
    style: "List Paragraph"
