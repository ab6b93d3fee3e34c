# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-reject-one
family: reject_one
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. In the paragraph that starts “The Buyer may cancel or reduce”, please reject the change from “ten (10)” to “fifteen (15)” by Supplier Counsel. All other tracked changes stay pending."
tracking: either
edits:
- reject:
    text: "ten (10)"
    paragraph: "The Buyer may cancel or reduce"
- reject:
    text: "fifteen (15)"
    paragraph: "The Buyer may cancel or reduce"
