# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-move-paragraph-direct
family: move_paragraph
document: builtin/staff-handbook.docx
request: "The order is off. The paragraph that starts “Once you have passed probation” belongs directly below the one that starts “The confidential helpline is”. Move it as it is. No redline for this one, please: just do it."
tracking: forbidden
edits:
- move_paragraphs:
    after: "The confidential helpline is"
    first: "Once you have passed probation"
