# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-impossible-tracked
family: impossible
document: builtin/services-agreement.docx
request: "Morning. Could you delete the paragraph about shipment “QV-49310”? It was cancelled. This isn't signed off yet, so it must be tracked."
tracking: required
impossible: true
