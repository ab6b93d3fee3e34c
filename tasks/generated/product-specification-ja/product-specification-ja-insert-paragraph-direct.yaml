# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-insert-paragraph-direct
family: insert_paragraph
document: builtin/product-specification-ja.docx
request: "Sorry, one more thing before this goes out. Could you put “每台主机最多可登记35台子机。” in as a paragraph of its own, right below the one that starts “出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时”? It should look the same as that one. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时"
    text: "每台主机最多可登记35台子机。"
