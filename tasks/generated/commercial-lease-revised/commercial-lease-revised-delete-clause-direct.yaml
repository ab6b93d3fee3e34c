# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-clause-direct
family: delete_clause
document: builtin/commercial-lease-revised.docx
request: "The numbered paragraph that starts “The Tenant shall give the Landlord” has been dropped. Take it out altogether, number and all. Check the cross-references too: each should show the right number without anyone having to refresh it. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "The Tenant shall give the Landlord"
- replace:
    find: "9.5"
    paragraph: "Before the Term ends the Tenant"
    with: "9.4"
