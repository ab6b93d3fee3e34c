# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-clause-tracked
family: insert_clause
document: builtin/commercial-lease.docx
request: "Insert “The Tenant shall use the Premises only for the Permitted Use, and only between 10 am and 9 pm. No one may sleep there.” as the next numbered paragraph after the one that starts “The Tenant shall keep the Premises”, matching it in level and format. Check the cross-references too: each should show the right number without anyone having to refresh it. Please mark it up as a tracked revision."
tracking: required
edits:
- insert_paragraph:
    after: "The Tenant shall keep the Premises"
    text: "The Tenant shall use the Premises only for the Permitted Use, and only between 10 am and 9 pm. No one may sleep there."
- replace:
    find: "7.3"
    paragraph: "The Landlord may enter the Premises"
    with: "7.4"
- replace:
    find: "7.4"
    paragraph: "Before the Term ends the Tenant"
    with: "7.5"
- replace:
    find: "7.2"
    paragraph: "The notice has effect only if"
    with: "7.3"
