# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-accept-one
family: accept_one
document: builtin/tender-response.docx
request: "Dear colleague,\n\nIn the paragraph that starts “The main risk is the grid connection”, please accept the insertion of “from a hired battery” by Technical Lead. All other tracked changes stay pending.\n\nKind regards"
tracking: either
edits:
- accept:
    text: "from a hired battery"
    paragraph: "The main risk is the grid connection"
