# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-add-slide
family: add_slide
document: builtin/store-opening-ja.pptx
request: "hey, favour to ask. We need a new slide right behind slide 8 (“本日ご承認いただきたい事項”). Use the same layout. The title is “残された課題”, and the body has one paragraph for each of these:\n“担当者と期限は調整中”\n“費用は現在見積もり中”\n\nNo pictures, notes or special formatting, and no need to touch the agenda or any other slide."
tracking: either
edits:
- add_slide:
    after: "本日ご承認いただきたい事項"
    title: "残された課題"
    body:
    - "担当者と期限は調整中"
    - "費用は現在見積もり中"
