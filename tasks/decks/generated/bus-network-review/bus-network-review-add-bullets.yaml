# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-bullets
family: add_bullets
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. On the slide titled “What passengers told us”, please add the bullet “See the handout for a worked example” right after the one that says “The last train is missed on Friday nights”, at the same level and in the same style. It all has to fit in the box. Don't move or resize anything, or change font sizes by hand."
tracking: either
edits:
- insert_paragraph:
    after: "The last train is missed on Friday nights"
    text: "See the handout for a worked example"
    slide: "What passengers told us"
