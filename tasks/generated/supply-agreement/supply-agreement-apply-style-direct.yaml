# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-apply-style-direct
family: apply_style
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nCould you switch the paragraph that starts “The Buyer owns the following” over to our “List Paragraph” style? This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_style:
    containing: "The Buyer owns the following"
    style: "List Paragraph"
