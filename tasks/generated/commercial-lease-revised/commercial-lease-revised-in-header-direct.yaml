# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-in-header-direct
family: in_header
document: builtin/commercial-lease-revised.docx
request: "The header says “August 2026”. It should say “August 2027”, on every page that has it. Don't track it; nobody needs to review this.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "August 2026"
    story: header
    with: "August 2027"
