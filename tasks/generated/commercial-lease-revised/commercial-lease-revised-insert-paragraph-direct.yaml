# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-paragraph-direct
family: insert_paragraph
document: builtin/commercial-lease-revised.docx
request: "Following this morning's call:\n\nAfter the paragraph that starts “The Initial Rent was worked out”, please add a new one in the same format: “The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 10 pm. No one may sleep there.”\n\nDo it with Track Changes off."
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Initial Rent was worked out"
    text: "The Tenant shall use the Premises only for the Permitted Use, and only between 7 am and 10 pm. No one may sleep there."
