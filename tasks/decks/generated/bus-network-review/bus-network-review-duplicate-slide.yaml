# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-duplicate-slide
family: duplicate_slide
document: builtin/bus-network-review.pptx
request: "Please duplicate slide 9 (“Decisions for today”), put the copy straight after it, and title the copy “Decisions for today (2)”. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\nMuch obliged."
tracking: either
edits:
- duplicate_slide:
    after: "Decisions for today"
    slide: "Decisions for today"
    title: "Decisions for today (2)"
