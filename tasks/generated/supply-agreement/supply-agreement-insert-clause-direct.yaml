# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-clause-direct
family: insert_clause
document: builtin/supply-agreement.docx
request: "Please add a new numbered item straight after the one that starts “The Guarantor owns the Supplier”, at the same level and in the same format: “A delivery that is within 6% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. No redline for this one, please: just do it. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Guarantor owns the Supplier"
    text: "A delivery that is within 6% of the quantity ordered is treated as complete, and is invoiced at the quantity delivered."
