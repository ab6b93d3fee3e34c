# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-add-slide
family: add_slide
document: builtin/store-opening-ja.pptx
request: "Straight after slide 8 (“本日ご承認いただきたい事項”), please add a slide on the same layout, titled “補足事項”, with these points in its main text area:\n“ご意見は今月末まで受付”\n“担当者と期限は調整中”\n\nLet the layout decide how it looks, add nothing else, and leave the other slides as they are."
tracking: either
edits:
- add_slide:
    after: "本日ご承認いただきたい事項"
    title: "補足事項"
    body:
    - "ご意見は今月末まで受付"
    - "担当者と期限は調整中"
