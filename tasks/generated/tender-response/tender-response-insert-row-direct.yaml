# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-row-direct
family: insert_row
document: builtin/tender-response.docx
request: "Morning. A row is missing from the table. It goes right under the “Works at Quarry Road” row and should look just like it. In column order, it has “Groundworks at Quarry Road”, “10”, “17”. Where a merged cell runs past that point, it takes in the new row, so I haven't listed it. That's the only change; I'll deal with any knock-on effects. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_row:
    after: "Works at Quarry Road"
    cells:
    - "Groundworks at Quarry Road"
    - "10"
    - "17"
    - ""
