# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-in-header-direct
family: in_header
document: builtin/services-agreement.docx
request: "The header says “Draft 3, subject”. It should say “Draft 4, subject”, on every page that has it. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "Draft 3, subject"
    story: header
    with: "Draft 4, subject"
