# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-resolve
family: resolve
document: builtin/product-specification-ja.docx
request: "Hi,\n\nWe talked through the point that 品質保証 raised in the comment beginning “客先の要望により５分に変更したい”, and no edit or answer is needed. Could you mark the thread as resolved and keep it in the file?\n\nThanks!"
tracking: either
edits:
- resolve:
    comment: "客先の要望により５分に変更したい"
