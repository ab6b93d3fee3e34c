# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-apply-style-direct
family: apply_style
document: builtin/staff-handbook.docx
request: "Hi,\n\nCould you switch the paragraph that starts “Please sign below and give this” over to our “List Paragraph” style? It's already agreed, so do it directly, not as a tracked change.\n\nThanks!"
tracking: forbidden
edits:
- set_style:
    containing: "Please sign below and give this"
    style: "List Paragraph"
