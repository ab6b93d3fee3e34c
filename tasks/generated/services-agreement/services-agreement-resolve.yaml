# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-resolve
family: resolve
document: builtin/services-agreement.docx
request: "We talked through the point that Customer Finance raised in the comment beginning “Please check this figure against the Supplier’s latest”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?\n\nMany thanks."
tracking: either
edits:
- resolve:
    comment: "Please check this figure against the Supplier’s latest"
