# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-accept-by-author
family: accept_by_author
document: builtin/supply-agreement.docx
request: "Hi,\n\nI've been through everything that Buyer Legal tracked and I'm happy with it. Accept all of it, wherever it is, and keep any comments. All other tracked changes stay pending.\n\nThanks!"
tracking: either
edits:
- accept:
    author: "Buyer Legal"
