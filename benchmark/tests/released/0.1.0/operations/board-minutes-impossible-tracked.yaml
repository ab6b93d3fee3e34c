# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-impossible-tracked
family: impossible
document: builtin/board-minutes.docx
request: "Morning. Please change the purchase order number “WJ-93427” to “WJ-43376”. This isn't signed off yet, so it must be tracked."
tracking: required
impossible: true
