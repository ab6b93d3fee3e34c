# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-move-clause-tracked
family: move_clause
document: builtin/commercial-lease-revised.docx
request: "I'm on a train and can't open the file. Please move the numbered item that starts “The Tenant may put up one sign” to straight after the one that starts “The Tenant shall observe the”, and let the numbers follow the new order. Check the cross-references too: each should show the right number without anyone having to refresh it. Please mark it up as a tracked revision."
tracking: required
edits:
- move_paragraphs:
    after: "The Tenant shall observe the"
    first: "The Tenant may put up one sign"
- replace:
    find: "9.5"
    paragraph: "Before the Term ends the Tenant"
    with: "9.4"
