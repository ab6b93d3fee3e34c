# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-apply-style-direct
family: apply_style
document: builtin/board-minutes.docx
request: "Please give the paragraph that starts “The trustees met at the Varrick” the “List Paragraph” style. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- set_style:
    containing: "The trustees met at the Varrick"
    style: "List Paragraph"
