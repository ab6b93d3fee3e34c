# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-notes
family: in_notes
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. My speaker notes for slide 3 (“The half year in brief”) say “Lead with”. Please make that “Officer with”. Just that one place."
tracking: either
edits:
- replace:
    find: "Lead with"
    slide: "The half year in brief"
    with: "Officer with"
