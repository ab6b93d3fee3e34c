# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-add-sentence-direct
family: add_sentence
document: builtin/product-specification-ja.docx
request: "Hi,\n\nAt the end of the paragraph that starts “出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时”, please add this sentence, in the same paragraph and with no space before it: “每台主机最多可登记35台子机。”\n\nIt's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "测量值超出设定范围达10分钟时，主机发出警报（见第4.2条）。通信中断期间，子机可保存8,000条数据。"
    paragraph: "出厂时的记录间隔为10分钟。测量值超出设定范围达10分钟时"
    with: "测量值超出设定范围达10分钟时，主机发出警报（见第4.2条）。通信中断期间，子机可保存8,000条数据。每台主机最多可登记35台子机。"
