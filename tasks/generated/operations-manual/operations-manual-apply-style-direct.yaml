# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-apply-style-direct
family: apply_style
document: builtin/operations-manual.docx
request: "Morning. Could you switch the paragraph that starts “Jobs on D-701A are raised automatically” over to our “List Paragraph” style? It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_style:
    containing: "Jobs on D-701A are raised automatically"
    style: "List Paragraph"
