# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-clause-tracked
family: insert_clause
document: builtin/services-agreement.docx
request: "Insert “The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027.” as the next numbered paragraph after the one that starts “The Supplier has experience of”, matching it in level and format. Check the cross-references too: each should show the right number without anyone having to refresh it. This isn't signed off yet, so it must be tracked.\n\nMany thanks."
tracking: required
edits:
- insert_paragraph:
    after: "The Supplier has experience of"
    text: "The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027."
