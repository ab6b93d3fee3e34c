# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-move-paragraph-tracked
family: move_paragraph
document: builtin/field-study-manuscript.docx
request: "Morning. Please move the paragraph that starts “Between the 1950s and the 1980s” so that it comes straight after the one that starts “The gap matters because schemes”. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- move_paragraphs:
    after: "The gap matters because schemes"
    first: "Between the 1950s and the 1980s"
