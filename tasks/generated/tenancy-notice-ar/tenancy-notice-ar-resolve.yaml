# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-resolve
family: resolve
document: builtin/tenancy-notice-ar.docx
request: "We talked through the point that محامي المستأجر raised in the comment beginning “نقترح 72 ساعة”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?\n\nNo rush, end of day is fine."
tracking: either
edits:
- resolve:
    comment: "نقترح 72 ساعة"
