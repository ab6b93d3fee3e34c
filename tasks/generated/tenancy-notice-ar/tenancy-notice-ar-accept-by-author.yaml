# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-accept-by-author
family: accept_by_author
document: builtin/tenancy-notice-ar.docx
request: "I've been through everything that مدير العقارات tracked and I'm happy with it. Accept all of it, wherever it is, and keep any comments. All other tracked changes stay pending.\n\nNo rush, end of day is fine."
tracking: either
edits:
- accept:
    author: "مدير العقارات"
