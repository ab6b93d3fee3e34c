# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-impossible
family: impossible
document: builtin/warehouse-induction.pptx
request: "Could you move the slide on incident “WJ-28092” to the very end?"
tracking: either
impossible: true
