# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-set-notes
family: set_notes
document: builtin/store-opening-ja.pptx
request: "Hi,\n\nPlease give slide 3 (“小型店の売上は伸び続けています”) these speaker notes:\n“ここで一度、質問を受け付けます。”\n“資料は後日配布すると伝えます。”\n\nKeep those as separate paragraphs.\n\nThanks!"
tracking: either
edits:
- set_notes:
    slide: "小型店の売上は伸び続けています"
    text: "ここで一度、質問を受け付けます。\n資料は後日配布すると伝えます。"
