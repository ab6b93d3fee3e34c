# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-set-notes
family: set_notes
document: builtin/bus-network-review.pptx
request: "hey, favour to ask. Someone else is presenting slide 8 (“How the Valley Link Project rolls out”), and wants its notes to say only this:\n“Give one example from last year, then move on.”\n“Keep this short if we are running late.”\n\nEach line is a paragraph of its own."
tracking: either
edits:
- set_notes:
    slide: "How the Valley Link Project rolls out"
    text: "Give one example from last year, then move on.\nKeep this short if we are running late."
