# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-split-paragraph-tracked
family: split_paragraph
document: builtin/grant-application.docx
request: "One paragraph tries to do too much. Break it in two, so that the second begins “We visit when confirmed funding”. Both halves keep the look it has now. Don't add, move or remove any empty lines; I'll see to the spacing. The other side has to see what we did, so keep Track Changes on.\n\nNo rush, end of day is fine."
tracking: required
edits:
- split_paragraph:
    before: "We visit when confirmed funding"
