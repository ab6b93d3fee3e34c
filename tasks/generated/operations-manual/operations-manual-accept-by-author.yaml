# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-accept-by-author
family: accept_by_author
document: builtin/operations-manual.docx
request: "Sorry, one more thing before this goes out. Please accept all the tracked changes made by Safety Adviser, formatting included. Comments stay. All other tracked changes stay pending."
tracking: either
edits:
- accept:
    author: "Safety Adviser"
