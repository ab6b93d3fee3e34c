# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-title
family: in_title
document: builtin/bus-network-review.pptx
request: "I'm presenting this at three. Please adjust the heading on slide 7 (“Income and costs”): “and expenses” in place of “and costs”. Just that one place."
tracking: either
edits:
- replace:
    find: "and costs"
    slide: "Income and costs"
    with: "and expenses"
