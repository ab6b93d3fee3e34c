# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-replace-direct
family: replace
document: builtin/commercial-lease-revised.docx
request: "Could you find the paragraph that contains “lease under which the Landlord” and make “Landlord holds the” say “Landlord contains the”? No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "Landlord holds the"
    with: "Landlord contains the"
