# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-split-paragraph-direct
family: split_paragraph
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nPlease start a new paragraph at “R4 and R6 are unchanged”, with the same formatting and the same words. Do it with Track Changes off."
tracking: forbidden
edits:
- split_paragraph:
    before: "R4 and R6 are unchanged"
