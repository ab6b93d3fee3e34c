# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-impossible
family: impossible
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nCould you move the slide on incident “QV-68523” to the very end?\n\nWith best wishes"
tracking: either
impossible: true
