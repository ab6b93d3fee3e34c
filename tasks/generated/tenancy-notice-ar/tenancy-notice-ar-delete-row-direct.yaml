# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-row-direct
family: delete_row
document: builtin/tenancy-notice-ar.docx
request: "Following this morning's call:\n\nPlease remove the “عدّاد الكهرباء” row from its table. That's the only change; I'll deal with any knock-on effects. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_row:
    row: "عدّاد الكهرباء"
