# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-clause-tracked
family: insert_clause
document: builtin/supply-agreement.docx
request: "Hi,\n\nWe've agreed one more point. It gets its own number, right after the item that starts “The Guarantor owns the Supplier”, looks like that one, and reads “A delivery that is within 4% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. Please mark it up as a tracked revision.\n\nThanks!"
tracking: required
edits:
- insert_paragraph:
    after: "The Guarantor owns the Supplier"
    text: "A delivery that is within 4% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered."
