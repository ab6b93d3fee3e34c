# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-reject-one
family: reject_one
document: builtin/services-agreement.docx
request: "In the paragraph that starts “The fees cover all of the Supplier’s”, please reject the insertion of “, except that the Customer shall repay travel expenses of up to EUR 2,400 a month against receipts” by Supplier Counsel. All other tracked changes stay pending."
tracking: either
edits:
- reject:
    text: ", except that the Customer shall repay travel expenses of up to EUR 2,400 a month against receipts"
    paragraph: "The fees cover all of the Supplier’s"
