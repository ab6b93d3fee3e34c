# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-row-tracked
family: insert_row
document: builtin/tender-response.docx
request: "A row is missing from the table. It goes right under the “Offer open for” row and should look just like it. In column order, it has “Customer open for”, “90 weeks from the return date”. Nothing else needs adjusting to match. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- insert_row:
    after: "Offer open for"
    cells:
    - "Customer open for"
    - "90 weeks from the return date"
