# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-set-notes
family: set_notes
document: builtin/warehouse-induction.pptx
request: "I've only got my phone with me. I have no notes for the slide titled “Reporting more, hurting less” yet. Could you put this in for me?\n“Pause here and take two or three questions.”"
tracking: either
edits:
- set_notes:
    slide: "Reporting more, hurting less"
    text: "Pause here and take two or three questions."
