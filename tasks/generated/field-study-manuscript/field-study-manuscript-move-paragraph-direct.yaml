# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-move-paragraph-direct
family: move_paragraph
document: builtin/field-study-manuscript.docx
request: "Could you take the paragraph that starts “Climate change may undo these” and put it right after the one that starts “The generalists tell the other”, wording unchanged? This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- move_paragraphs:
    after: "The generalists tell the other"
    first: "Climate change may undo these"
