# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-across-runs-tracked
family: across_runs
document: builtin/commercial-lease-revised.docx
request: "Morning. Small fix: “shall repay a fair share” should read “must repay a fair share”. It's in the paragraph that starts “The Tenant shall repay a fair”. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "shall repay a fair share"
    with: "must repay a fair share"
