# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-in-title
family: in_title
document: builtin/warehouse-induction.pptx
request: "Please adjust the heading on the slide titled “Charging the trucks”: “Finish the” in place of “Charging the”. Just that one place.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- replace:
    find: "Charging the"
    slide: "Charging the trucks"
    with: "Finish the"
