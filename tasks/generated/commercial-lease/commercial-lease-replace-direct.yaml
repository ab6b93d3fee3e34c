# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-replace-direct
family: replace
document: builtin/commercial-lease.docx
request: "I'm on a train and can't open the file. One correction: for “July 2026 show”, read “July 2027 show”. Don't carry it through to anywhere else. Do it with Track Changes off."
tracking: forbidden
edits:
- replace:
    find: "July 2026 show"
    with: "July 2027 show"
