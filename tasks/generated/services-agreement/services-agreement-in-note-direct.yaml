# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-in-note-direct
family: in_note
document: builtin/services-agreement.docx
request: "One of the footnotes says “the main refinancing”. Please change that to “the principal refinancing”. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "the main refinancing"
    with: "the principal refinancing"
