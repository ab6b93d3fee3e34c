# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-accept-by-author
family: accept_by_author
document: builtin/field-study-manuscript.docx
request: "Following this morning's call:\n\nPlease accept all the tracked changes made by Senior Author, formatting included. Comments stay. All other tracked changes stay pending."
tracking: either
edits:
- accept:
    author: "Senior Author"
