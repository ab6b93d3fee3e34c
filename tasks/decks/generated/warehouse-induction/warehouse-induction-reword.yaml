# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-reword
family: reword
document: builtin/warehouse-induction.pptx
request: "On slide 1 (“Working safely at Aldermoor”), please change “Allow 90 minutes” to “Allow 100 minutes”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "Allow 90 minutes"
    slide: "Working safely at Aldermoor"
    with: "Allow 100 minutes"
