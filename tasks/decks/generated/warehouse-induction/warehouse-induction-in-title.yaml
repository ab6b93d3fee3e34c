# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-in-title
family: in_title
document: builtin/warehouse-induction.pptx
request: "Sorry, I know I said the deck was final. Please adjust the heading on slide 5 (“Charging the trucks”): “Clear the” in place of “Charging the”. Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "Charging the"
    slide: "Charging the trucks"
    with: "Clear the"
