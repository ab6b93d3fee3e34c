# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-cut-sentence-tracked
family: cut_sentence
document: builtin/product-specification-ja.docx
request: "Hi,\n\nPlease cut this sentence, and keep the rest of its paragraph: “测量值超出设定范围达10分钟时，主机发出警报（见第4.2条）。”\n\nUse tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "测量值超出设定范围达10分钟时，主机发出警报（见第4.2条）。"
    with: ""
