# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-clause-direct
family: insert_clause
document: builtin/commercial-lease-revised.docx
request: "Insert “Vehicles must keep to 5 miles an hour and must not wait in the fire lane.” as the next numbered paragraph after the one that starts “The Tenant shall keep the Premises”, matching it in level and format. Check the cross-references too: each should show the right number without anyone having to refresh it. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Tenant shall keep the Premises"
    text: "Vehicles must keep to 5 miles an hour and must not wait in the fire lane."
- replace:
    find: "7.3"
    paragraph: "The Landlord may enter the Premises"
    with: "7.4"
- replace:
    find: "7.2"
    paragraph: "The notice has effect only if"
    with: "7.3"
