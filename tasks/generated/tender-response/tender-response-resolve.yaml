# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-resolve
family: resolve
document: builtin/tender-response.docx
request: "Dear colleague,\n\nWe talked through the point that Technical Lead raised in the comment beginning “Mill Lane has asked for a later start so the trucks can get”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?\n\nKind regards"
tracking: either
edits:
- resolve:
    comment: "Mill Lane has asked for a later start so the trucks can get"
