# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-clause-direct
family: insert_clause
document: builtin/supply-agreement.docx
request: "Dear colleague,\n\nWe've agreed one more point. It gets its own number, right after the item that starts “The Guarantor owns the Supplier”, looks like that one, and reads “A delivery that is within 6% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. Don't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Guarantor owns the Supplier"
    text: "A delivery that is within 6% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered."
