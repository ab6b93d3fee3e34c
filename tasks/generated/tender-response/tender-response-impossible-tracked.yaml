# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-impossible-tracked
family: impossible
document: builtin/tender-response.docx
request: "Could you delete the paragraph about shipment “QV-59197”? It was cancelled. The other side has to see what we did, so keep Track Changes on.\n\nNo rush, end of day is fine."
tracking: required
impossible: true
