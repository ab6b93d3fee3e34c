# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-replace-direct
family: replace
document: builtin/commercial-lease.docx
request: "I got something wrong in the paragraph that starts “The Tenant shall keep the Premises”. I wrote “July 2026 show” and meant “July 2027 show”. Only that spot, even if the same thing comes up elsewhere. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "July 2026 show"
    with: "July 2027 show"
