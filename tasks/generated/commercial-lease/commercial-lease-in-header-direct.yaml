# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-in-header-direct
family: in_header
document: builtin/commercial-lease.docx
request: "The footer says “Subject to contract”. It should say “Subject to agreement”, on every page that has it. No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "Subject to contract"
    story: footer
    with: "Subject to agreement"
