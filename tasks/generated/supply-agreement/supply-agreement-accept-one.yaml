# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-accept-one
family: accept_one
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. In the paragraph that starts “The Buyer may also end it if”, please accept the insertion of “directly or indirectly” by Guarantor Counsel. Leave the other changes undecided for now."
tracking: either
edits:
- accept:
    text: "directly or indirectly"
    paragraph: "The Buyer may also end it if"
