# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-row-tracked
family: insert_row
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nA row is missing from the table. It goes right under the “رقم العقد الأصلي” row and should look just like it. In column order, it has “رقم العقد الحالي”, “LS-2021-088”. Don't rework any other entry or figure to suit. This isn't signed off yet, so it must be tracked.\n\nThanks!"
tracking: required
edits:
- insert_row:
    after: "رقم العقد الأصلي"
    cells:
    - "رقم العقد الحالي"
    - LS-2021-088
