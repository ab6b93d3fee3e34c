# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-row-tracked
family: delete_row
document: builtin/tenancy-notice-ar.docx
request: "Please remove the “رقم العقد الأصلي” row from its table. Don't rework any other entry or figure to suit. Please mark it up as a tracked revision."
tracking: required
edits:
- delete_row:
    row: "رقم العقد الأصلي"
