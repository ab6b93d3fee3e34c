# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-impossible-tracked
family: impossible
document: builtin/operations-manual.docx
request: "Could you delete the paragraph about shipment “KX-49411”? It was cancelled. Track it so that the others can review it."
tracking: required
impossible: true
