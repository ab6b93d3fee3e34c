# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-beside-field-tracked
family: beside_field
document: builtin/field-study-manuscript.docx
request: "In the paragraph that starts “The share of specialists fell”, please change “slope in Equation” to “index in Equation”. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "slope in Equation"
    with: "index in Equation"
