# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-slide
family: add_slide
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. Straight after slide 9 (“Decisions for today”), please add a slide on the same layout, titled “Points to remember”, with these points in its main text area:\n“Questions are welcome at any point”\n“See the handout for a worked example”\n“We will review this again next quarter”\n\nNo pictures, notes or special formatting, and no need to touch the agenda or any other slide."
tracking: either
edits:
- add_slide:
    after: "Decisions for today"
    title: "Points to remember"
    body:
    - "Questions are welcome at any point"
    - "See the handout for a worked example"
    - "We will review this again next quarter"
