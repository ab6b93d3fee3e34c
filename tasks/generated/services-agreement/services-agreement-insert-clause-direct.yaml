# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-clause-direct
family: insert_clause
document: builtin/services-agreement.docx
request: "Please add a new numbered item straight after the one that starts “The Customer runs four refrigerated”, at the same level and in the same format: “Late sums bear interest at 7% a year over the base rate.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Customer runs four refrigerated"
    text: "Late sums bear interest at 7% a year over the base rate."
