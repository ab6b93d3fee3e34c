# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-notes
family: in_notes
document: builtin/store-opening-ja.pptx
request: "Sorry, I know I said the deck was final. In the notes under the slide titled “本日ご承認いただきたい事項”, could you change “物件は、来年4月の会議で改めて諮ります” to “物件は、来年7月の会議で改めて諮ります”? Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "物件は、来年4月の会議で改めて諮ります"
    slide: "本日ご承認いただきたい事項"
    with: "物件は、来年7月の会議で改めて諮ります"
