# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-group
family: in_group
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nI wrote “at 12 junctions” on slide 8 (“How the Valley Link Project rolls out”) and meant “at 6 junctions”. Can you put it right? Just that one place.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "at 12 junctions"
    slide: "How the Valley Link Project rolls out"
    with: "at 6 junctions"
