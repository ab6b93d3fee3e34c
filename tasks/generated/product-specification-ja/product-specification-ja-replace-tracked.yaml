# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-replace-tracked
family: replace
document: builtin/product-specification-ja.docx
request: "In the paragraph that starts “補修用部品は、生産終了後少なくとも７年間保有する”, please change “６か月前までに通知する” to “８か月前までに通知する”. Only that spot, even if the same thing comes up elsewhere. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "６か月前までに通知する"
    with: "８か月前までに通知する"
