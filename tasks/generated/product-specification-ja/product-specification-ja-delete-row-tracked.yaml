# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-row-tracked
family: delete_row
document: builtin/product-specification-ja.docx
request: "The table row for “第３版” no longer applies. Could you delete the whole row? That's the only change; I'll deal with any knock-on effects. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- delete_row:
    row: "第３版"
