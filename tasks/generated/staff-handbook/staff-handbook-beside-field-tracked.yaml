# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-beside-field-tracked
family: beside_field
document: builtin/staff-handbook.docx
request: "Kindly amend the paragraph that contains “of holiday a year before public” by replacing “It shows days” with “It illustrates days”. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "It shows days"
    with: "It illustrates days"
