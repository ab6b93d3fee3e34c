# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-comment
family: comment
document: builtin/product-specification-ja.docx
request: "Sorry, one more thing before this goes out. Please add a comment on the words “変更するときは、６か月前までに通知する”, and leave the text itself alone. It should say “「変更するときは、７か月前までに通知する」ではないでしょうか。”"
tracking: either
edits:
- comment:
    find: "変更するときは、６か月前までに通知する"
    text: "「変更するときは、７か月前までに通知する」ではないでしょうか。"
