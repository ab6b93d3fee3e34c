# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-group
family: in_group
document: builtin/bus-network-review.pptx
request: "One correction to slide 8 (“How the Valley Link Project rolls out”): for “January”, read “March”. Don't carry it through to any other slide, or anywhere else on that one.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- replace:
    find: January
    slide: "How the Valley Link Project rolls out"
    with: March
