# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-impossible-tracked
family: impossible
document: builtin/product-specification-ja.docx
request: "Please change the purchase order number “ZR-22572” to “ZR-71885”. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
impossible: true
