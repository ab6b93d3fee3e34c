# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-group
family: in_group
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nWhere slide 8 (“How the Valley Link Project rolls out”) has “January”, we now want “March”. Only that spot, even if the same thing comes up elsewhere.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: January
    slide: "How the Valley Link Project rolls out"
    with: March
