# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-reply
family: reply
document: builtin/product-specification-ja.docx
request: "Dear colleague,\n\n品質保証 left a comment beginning “客先の要望により５分に変更したい”. Reply to it with “確認のうえ、改めてご連絡します。” and nothing more; don't resolve it or change the text.\n\nKind regards"
tracking: either
edits:
- reply:
    to: "客先の要望により５分に変更したい"
    text: "確認のうえ、改めてご連絡します。"
