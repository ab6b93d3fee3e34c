# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-notes
family: in_notes
document: builtin/bus-network-review.pptx
request: "My speaker notes for slide 6 (“What passengers told us”) say “had 1,900 replies”. Please make that “had 2,200 replies”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "had 1,900 replies"
    slide: "What passengers told us"
    with: "had 2,200 replies"
