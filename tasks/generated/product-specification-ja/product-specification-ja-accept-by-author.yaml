# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-accept-by-author
family: accept_by_author
document: builtin/product-specification-ja.docx
request: "Please accept all the tracked changes made by 設計担当, formatting included. Comments stay. Leave the other changes undecided for now."
tracking: either
edits:
- accept:
    author: "設計担当"
