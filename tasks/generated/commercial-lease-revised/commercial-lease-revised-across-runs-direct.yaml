# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-across-runs-direct
family: across_runs
document: builtin/commercial-lease-revised.docx
request: "Kindly amend the paragraph that starts “No Rent is payable for the first” by replacing “Term, a concession worth £12,000” with “Term, a concession worth £14,000”. Only that spot, even if the same thing comes up elsewhere. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- replace:
    find: "Term, a concession worth £12,000"
    with: "Term, a concession worth £14,000"
