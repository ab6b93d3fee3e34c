# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-delete-clause-tracked
family: delete_clause
document: builtin/commercial-lease-revised.docx
request: "The numbered paragraph that starts “The Tenant shall give the Landlord” has been dropped. Take it out altogether, number and all. If any cross-reference is affected, it must read correctly in the file you send back. It needs to show as a redline."
tracking: required
edits:
- delete_paragraph:
    containing: "The Tenant shall give the Landlord"
- replace:
    find: "9.5"
    paragraph: "Before the Term ends the Tenant"
    with: "9.4"
