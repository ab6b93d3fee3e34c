# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-impossible-tracked
family: impossible
document: builtin/supply-agreement.docx
request: "Sorry, one more thing before this goes out. Could you delete the paragraph about shipment “ZR-75943”? It was cancelled. Use tracked changes, please; I want to approve it myself."
tracking: required
impossible: true
