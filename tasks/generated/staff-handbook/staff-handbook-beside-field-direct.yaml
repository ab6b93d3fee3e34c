# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-beside-field-direct
family: beside_field
document: builtin/staff-handbook.docx
request: "Hi,\n\nCould you find the paragraph that contains “of holiday a year before public” and make “It shows days of holiday” say “It shows weeks of holiday”? It's already agreed, so do it directly, not as a tracked change.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "It shows days of holiday"
    with: "It shows weeks of holiday"
