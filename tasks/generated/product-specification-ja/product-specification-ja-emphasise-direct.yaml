# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-emphasise-direct
family: emphasise
document: builtin/product-specification-ja.docx
request: "Hi,\n\nPeople keep missing “変更するときは、６か月前までに通知する”. Can you make exactly those words bold? Do it with Track Changes off. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- format:
    find: "変更するときは、６か月前までに通知する"
    bold: true
