# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-accept-one
family: accept_one
document: builtin/services-agreement.docx
request: "Following this morning's call:\n\nThe tracked insertion of “, except that the Customer shall repay travel expenses of up to EUR 2,400 a month against receipts” that Supplier Counsel made is fine, so accept it. It's in the paragraph that starts “The fees cover all of the Supplier’s”. All other tracked changes stay pending."
tracking: either
edits:
- accept:
    text: ", except that the Customer shall repay travel expenses of up to EUR 2,400 a month against receipts"
    paragraph: "The fees cover all of the Supplier’s"
