# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-bullets
family: add_bullets
document: builtin/bus-network-review.pptx
request: "We need one more point on slide 6 (“What passengers told us”). It goes straight below the one that says “Evening buses feel safer” and should look just like it: “Tell us if your experience has been different”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes."
tracking: either
edits:
- insert_paragraph:
    after: "Evening buses feel safer"
    text: "Tell us if your experience has been different"
    slide: "What passengers told us"
