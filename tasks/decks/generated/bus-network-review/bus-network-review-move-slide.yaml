# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-move-slide
family: move_slide
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. The story works better with slide 11 (“Buses available each morning”) right after slide 3 (“The half year in brief”). Can you move it there? Any slide numbers are the current ones. Don't reword anything to suit; I'll check the agenda and the notes myself."
tracking: either
edits:
- move_slide:
    after: "The half year in brief"
    slide: "Buses available each morning"
