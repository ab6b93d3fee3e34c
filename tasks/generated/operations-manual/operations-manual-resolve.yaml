# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-resolve
family: resolve
document: builtin/operations-manual.docx
request: "Following this morning's call:\n\nWe talked through the point that Maintenance Engineer raised in the comment beginning “Synthetic oil now in all three flocculators, so this job can”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?"
tracking: either
edits:
- resolve:
    comment: "Synthetic oil now in all three flocculators, so this job can"
