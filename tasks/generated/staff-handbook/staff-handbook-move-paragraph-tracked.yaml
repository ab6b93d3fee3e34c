# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-move-paragraph-tracked
family: move_paragraph
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. The order is off. The paragraph that starts “If you are unhappy about your” belongs directly below the one that starts “A concern about food safety, fraud”. Move it as it is. Track it so that the others can review it."
tracking: required
edits:
- move_paragraphs:
    after: "A concern about food safety, fraud"
    first: "If you are unhappy about your"
