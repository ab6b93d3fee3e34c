# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-reword
family: reword
document: builtin/bus-network-review.pptx
request: "Hi,\n\nI wrote “of 90” on the slide titled “The half year in brief” and meant “of 100”. Can you put it right? Just that one place.\n\nThanks!"
tracking: either
edits:
- replace:
    find: "of 90"
    slide: "The half year in brief"
    with: "of 100"
