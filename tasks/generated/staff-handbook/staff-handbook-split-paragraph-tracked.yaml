# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-split-paragraph-tracked
family: split_paragraph
document: builtin/staff-handbook.docx
request: "Hi,\n\nOne paragraph tries to do too much. Break it in two, so that the second begins “It is not part of your contract”. Both halves keep the look it has now. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- split_paragraph:
    before: "It is not part of your contract"
