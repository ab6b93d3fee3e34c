# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-across-runs-direct
family: across_runs
document: builtin/commercial-lease.docx
request: "I'm on a train and can't open the file. I got something wrong in the paragraph that starts “The Tenant shall pay the Rent”. I wrote “Rent is £48,000” and meant “Rent is £49,000”. Just that one place. No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "Rent is £48,000"
    with: "Rent is £49,000"
