# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-set-notes
family: set_notes
document: builtin/warehouse-induction.pptx
request: "I'm presenting this at three. Someone else is presenting slide 5 (“Charging the trucks”), and wants its notes to say only this:\n“Ask for a show of hands before explaining.”"
tracking: either
edits:
- set_notes:
    slide: "Charging the trucks"
    text: "Ask for a show of hands before explaining."
