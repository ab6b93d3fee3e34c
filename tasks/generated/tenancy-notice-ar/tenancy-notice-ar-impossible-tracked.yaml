# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-impossible-tracked
family: impossible
document: builtin/tenancy-notice-ar.docx
request: "Sorry, one more thing before this goes out. Could you delete the paragraph about shipment “KX-52649”? It was cancelled. Use tracked changes, please; I want to approve it myself."
tracking: required
impossible: true
