# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-bullets
family: add_bullets
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. Could you extend the list on the slide titled “What passengers told us”? Straight below the point that says “Evening buses feel safer”, and looking just like it, I'd like these, one bullet each:\n“See the handout for a worked example”\n“More to come in the spring”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes."
tracking: either
edits:
- insert_paragraph:
    after: "Evening buses feel safer"
    text: "See the handout for a worked example"
    slide: "What passengers told us"
- insert_paragraph:
    after: "Evening buses feel safer"
    text: "More to come in the spring"
    slide: "What passengers told us"
