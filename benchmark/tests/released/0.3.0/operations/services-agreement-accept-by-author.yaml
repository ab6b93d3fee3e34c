# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-accept-by-author
family: accept_by_author
document: builtin/services-agreement.docx
request: "Morning. Please accept all the tracked changes made by Supplier Counsel, formatting included. Comments stay."
tracking: either
edits:
- accept:
    author: "Supplier Counsel"
