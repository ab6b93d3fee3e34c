# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-row-direct
family: delete_row
document: builtin/product-specification-ja.docx
request: "Hi,\n\nThe table row for “第２版” no longer applies. Could you delete the whole row? Don't rework any other entry or figure to suit. No redline for this one, please: just do it. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- delete_row:
    row: "第２版"
