# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-move-slide
family: move_slide
document: builtin/bus-network-review.pptx
request: "hey, favour to ask. The story works better with slide 11 (“Buses available each morning”) right before slide 7 (“Income and costs”). Can you move it there? Any slide numbers are the current ones. Don't reword anything to suit; I'll check the agenda and the notes myself."
tracking: either
edits:
- move_slide:
    before: "Income and costs"
    slide: "Buses available each morning"
