# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-impossible
family: impossible
document: builtin/store-opening-ja.pptx
request: "Could you move the slide on incident “ZR-55177” to the very end?"
tracking: either
impossible: true
