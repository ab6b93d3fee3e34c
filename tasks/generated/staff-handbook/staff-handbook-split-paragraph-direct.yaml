# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-split-paragraph-direct
family: split_paragraph
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nPlease start a new paragraph at “If you use your own car you may”, with the same formatting and the same words. No redline for this one, please: just do it."
tracking: forbidden
edits:
- split_paragraph:
    before: "If you use your own car you may"
