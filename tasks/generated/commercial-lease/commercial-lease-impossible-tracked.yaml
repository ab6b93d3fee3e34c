# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-impossible-tracked
family: impossible
document: builtin/commercial-lease.docx
request: "Hi,\n\nPlease change the purchase order number “WJ-59040” to “WJ-47854”. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
impossible: true
