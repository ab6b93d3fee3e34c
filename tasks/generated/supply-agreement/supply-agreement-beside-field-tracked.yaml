# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-beside-field-tracked
family: beside_field
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nSmall fix: “the Supplier shall pay the” should read “the Supplier must pay the”. It's in the paragraph that starts “So far as a recall is caused”. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "the Supplier shall pay the"
    with: "the Supplier must pay the"
