# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-apply-style-direct
family: apply_style
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nThe paragraph that starts “Four practical points follow” is in the wrong style. It should be in “Quote”, which the document already has. This has been approved, so it should go in untracked. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- set_style:
    containing: "Four practical points follow"
    style: Quote
