# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-beside-field-direct
family: beside_field
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nKindly amend the paragraph that starts “None of these adds much to the” by replacing “unnoticed for years” with “unnoticed for months”. This has been approved, so it should go in untracked. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "unnoticed for years"
    with: "unnoticed for months"
