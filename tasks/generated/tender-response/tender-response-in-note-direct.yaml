# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-in-note-direct
family: in_note
document: builtin/tender-response.docx
request: "One of the footnotes says “30 September 2026”. Please change that to “30 September 2027”. Just that one place. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "30 September 2026"
    with: "30 September 2027"
