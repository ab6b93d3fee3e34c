# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-slide
family: add_slide
document: builtin/bus-network-review.pptx
request: "hey, favour to ask. We need a new slide right behind slide 9 (“Decisions for today”). Use the same layout. The title is “Where things stand”, and the body has one paragraph for each of these:\n“A written summary will follow”\n“Tell us if your experience has been different”\n\nLet the layout decide how it looks, add nothing else, and leave the other slides as they are."
tracking: either
edits:
- add_slide:
    after: "Decisions for today"
    title: "Where things stand"
    body:
    - "A written summary will follow"
    - "Tell us if your experience has been different"
