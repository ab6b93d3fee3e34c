# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-set-notes
family: set_notes
document: builtin/store-opening-ja.pptx
request: "From yesterday's dry run:\n\nSomeone else is presenting slide 2 (“ご提案の要点”), and wants its notes to say only this:\n“ここで一度、質問を受け付けます。”\n“資料は後日配布すると伝えます。”\n\nEach line is a paragraph of its own."
tracking: either
edits:
- set_notes:
    slide: "ご提案の要点"
    text: "ここで一度、質問を受け付けます。\n資料は後日配布すると伝えます。"
