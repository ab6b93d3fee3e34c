# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-move-clause-direct
family: move_clause
document: builtin/commercial-lease.docx
request: "Please move the numbered item that starts “A notice must be in writing and” to straight after the one that starts “Each party bears its own costs”, and let the numbers follow the new order. If any cross-reference is affected, it must read correctly in the file you send back. This has been approved, so it should go in untracked.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- move_paragraphs:
    after: "Each party bears its own costs"
    first: "A notice must be in writing and"
- replace:
    find: "13.1"
    paragraph: "The Tenant may end this Lease"
    with: "13.2"
