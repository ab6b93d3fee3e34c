# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-cut-sentence-direct
family: cut_sentence
document: builtin/product-specification-ja.docx
request: "Following this morning's call:\n\nThe sentence “菓子機械や製パン機の近くなど、粉じんの多い場所では TH-40L を用いる。” adds nothing. Could you take it out, without rewording around it? It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "菓子機械や製パン機の近くなど、粉じんの多い場所では TH-40L を用いる。"
    with: ""
