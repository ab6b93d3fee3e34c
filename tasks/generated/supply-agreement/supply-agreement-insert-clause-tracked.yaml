# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-clause-tracked
family: insert_clause
document: builtin/supply-agreement.docx
request: "We've agreed one more point. It gets its own number, right after the item that starts “The Guarantor owns the Supplier”, looks like that one, and reads “No review may move a price by more than 8%.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- insert_paragraph:
    after: "The Guarantor owns the Supplier"
    text: "No review may move a price by more than 8%."
