# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-across-runs-direct
family: across_runs
document: builtin/commercial-lease.docx
request: "I got something wrong in the paragraph that starts “The Tenant shall pay the Rent”. I wrote “Rent is £48,000” and meant “Rent is £49,000”. Only that spot, even if the same thing comes up elsewhere. This has been approved, so it should go in untracked.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "Rent is £48,000"
    with: "Rent is £49,000"
