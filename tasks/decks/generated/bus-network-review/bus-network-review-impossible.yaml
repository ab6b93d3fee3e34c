# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-impossible
family: impossible
document: builtin/bus-network-review.pptx
request: "Hi,\n\nPlease delete the slide about contract “ZR-78345”. It fell through.\n\nThanks!"
tracking: either
impossible: true
