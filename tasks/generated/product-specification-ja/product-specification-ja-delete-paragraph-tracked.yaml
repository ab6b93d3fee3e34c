# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-paragraph-tracked
family: delete_paragraph
document: builtin/product-specification-ja.docx
request: "Please take out the whole paragraph that starts “本产品是用于食品仓库和药品库的无线温湿度记录仪”. Track it so that the others can review it.\n\nNo rush, end of day is fine."
tracking: required
edits:
- delete_paragraph:
    containing: "本产品是用于食品仓库和药品库的无线温湿度记录仪"
