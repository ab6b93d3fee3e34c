# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-move-paragraph-tracked
family: move_paragraph
document: builtin/product-specification-ja.docx
request: "Following this morning's call:\n\nPlease move the paragraph that starts “出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时” so that it comes straight after the one that starts “TH-40 的电池寿命约为24个月。保修期为自出厂之日起1年（见第7.1条）”. Track it so that the others can review it."
tracking: required
edits:
- move_paragraphs:
    after: "TH-40 的电池寿命约为24个月。保修期为自出厂之日起1年（见第7.1条）"
    first: "出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时"
