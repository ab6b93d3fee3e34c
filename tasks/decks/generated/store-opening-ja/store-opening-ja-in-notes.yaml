# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-notes
family: in_notes
document: builtin/store-opening-ja.pptx
request: "There's a slip in the presenter notes for the slide titled “本日ご承認いただきたい事項”: “物件は、来年4月の会議で改めて諮ります” should read “物件は、来年7月の会議で改めて諮ります”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "物件は、来年4月の会議で改めて諮ります"
    slide: "本日ご承認いただきたい事項"
    with: "物件は、来年7月の会議で改めて諮ります"
