# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-title
family: in_title
document: builtin/bus-network-review.pptx
request: "Hi,\n\nPlease adjust the heading on slide 1 (“Half-year review April to September 2026”): “September 2027” in place of “September 2026”. Just that one place.\n\nThanks!"
tracking: either
edits:
- replace:
    find: "September 2026"
    slide: "Half-year review April to September 2026"
    with: "September 2027"
