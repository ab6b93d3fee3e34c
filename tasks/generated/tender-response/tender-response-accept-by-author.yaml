# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-accept-by-author
family: accept_by_author
document: builtin/tender-response.docx
request: "Morning. Please accept all the tracked changes made by Commercial Manager, formatting included. Comments stay. All other tracked changes stay pending."
tracking: either
edits:
- accept:
    author: "Commercial Manager"
