# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-clause-direct
family: insert_clause
document: builtin/commercial-lease.docx
request: "We've agreed one more point. It gets its own number, right after the item that starts “If the Tenant does not begin”, looks like that one, and reads “A sum that is more than fourteen days late bears interest at 6% above base rate from the day on which it fell due.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- insert_paragraph:
    after: "If the Tenant does not begin"
    text: "A sum that is more than fourteen days late bears interest at 6% above base rate from the day on which it fell due."
- replace:
    find: "7.4"
    paragraph: "Before the Term ends the Tenant"
    with: "7.5"
