# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-paragraph-direct
family: delete_paragraph
document: builtin/product-specification-ja.docx
request: "On reflection we don't need the paragraph that starts “本产品是用于食品仓库和药品库的无线温湿度记录仪”. Cut it out completely. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "本产品是用于食品仓库和药品库的无线温湿度记录仪"
