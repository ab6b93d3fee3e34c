# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-impossible-tracked
family: impossible
document: builtin/field-study-manuscript.docx
request: "Could you delete the paragraph about shipment “ZR-85081”? It was cancelled. Use tracked changes, please; I want to approve it myself.\n\nMany thanks."
tracking: required
impossible: true
