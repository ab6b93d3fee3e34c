# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-delete-clause-direct
family: delete_clause
document: builtin/commercial-lease.docx
request: "Could you strike the whole of the item that starts “The Landlord may sell anything”? No placeholder; any items after it just move up. If any cross-reference is affected, it must read correctly in the file you send back. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "The Landlord may sell anything"
