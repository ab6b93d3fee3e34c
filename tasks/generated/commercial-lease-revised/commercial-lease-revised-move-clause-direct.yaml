# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-move-clause-direct
family: move_clause
document: builtin/commercial-lease-revised.docx
request: "Following this morning's call:\n\nPlease move the numbered item that starts “If the parties have not agreed” to straight after the one that starts “The Rent is reviewed on the fifth”, and let the numbers follow the new order. Check the cross-references too: each should show the right number without anyone having to refresh it. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- move_paragraphs:
    after: "The Rent is reviewed on the fifth"
    first: "If the parties have not agreed"
- replace:
    find: "4.2"
    paragraph: "The Tenant may underlet the whole"
    with: "4.3"
