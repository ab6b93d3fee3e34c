# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-keep-emphasis
family: keep_emphasis
document: builtin/warehouse-induction.pptx
request: "Good afternoon,\n\nWhere the slide titled “Charging the trucks” has “trained staff may”, we now want “trained personnel may”. Mind the formatting in that line: each word keeps its look, the changed one too.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "trained staff may"
    slide: "Charging the trucks"
    with: "trained personnel may"
