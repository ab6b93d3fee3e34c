# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-reword
family: reword
document: builtin/bus-network-review.pptx
request: "Could you go to slide 7 (“Income and costs”) and make “are 23 drivers” say “are 22 drivers”? Don't carry it through to any other slide, or anywhere else on that one.\n\nMuch obliged."
tracking: either
edits:
- replace:
    find: "are 23 drivers"
    slide: "Income and costs"
    with: "are 22 drivers"
