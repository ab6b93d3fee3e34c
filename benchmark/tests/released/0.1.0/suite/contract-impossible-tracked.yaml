# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: contract-impossible-tracked
family: impossible
document: documents/contract.docx
request: "Morning. Could you delete the paragraph about shipment “QV-95166”? It was cancelled. Track it so that the others can review it."
tracking: required
impossible: true
