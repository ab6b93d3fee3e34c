# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-impossible-tracked
family: impossible
document: builtin/commercial-lease-revised.docx
request: "Morning. Please change the purchase order number “WJ-77107” to “WJ-85999”. Please mark it up as a tracked revision."
tracking: required
impossible: true
