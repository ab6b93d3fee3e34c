# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-slide
family: add_slide
document: builtin/bus-network-review.pptx
request: "Straight after slide 9 (“Decisions for today”), please add a slide on the same layout, titled “Before we move on”, with these points in its main text area:\n“Questions are welcome at any point”\n“Feedback so far has been positive”\n\nLet the layout decide how it looks, add nothing else, and leave the other slides as they are.\n\nMuch obliged."
tracking: either
edits:
- add_slide:
    after: "Decisions for today"
    title: "Before we move on"
    body:
    - "Questions are welcome at any point"
    - "Feedback so far has been positive"
