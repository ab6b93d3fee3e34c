# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-move-clause-tracked
family: move_clause
document: builtin/commercial-lease.docx
request: "Please move the numbered item that starts “If the parties have not agreed” to straight after the one that starts “The Rent is reviewed on the fifth”, and let the numbers follow the new order. Check the cross-references too: each should show the right number without anyone having to refresh it. Please mark it up as a tracked revision."
tracking: required
edits:
- move_paragraphs:
    after: "The Rent is reviewed on the fifth"
    first: "If the parties have not agreed"
- replace:
    find: "4.2"
    paragraph: "The Tenant may underlet the whole"
    with: "4.3"
