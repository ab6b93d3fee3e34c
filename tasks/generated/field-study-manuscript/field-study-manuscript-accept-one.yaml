# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-accept-one
family: accept_one
document: builtin/field-study-manuscript.docx
request: "Dear colleague,\n\nThe tracked change from “can restore” to “restores” that Senior Author made is fine, so accept it. It's in the paragraph that starts “Drainage ditches have been dammed”. All other tracked changes stay pending.\n\nKind regards"
tracking: either
edits:
- accept:
    text: "can restore"
    paragraph: "Drainage ditches have been dammed"
- accept:
    text: restores
    paragraph: "Drainage ditches have been dammed"
