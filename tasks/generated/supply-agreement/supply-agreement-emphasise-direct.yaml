# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-emphasise-direct
family: emphasise
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nPlease underline “Supplier shall pay the Buyer’s”, just those words. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- format:
    find: "Supplier shall pay the Buyer’s"
    underline: true
