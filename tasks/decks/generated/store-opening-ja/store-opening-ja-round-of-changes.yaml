# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-round-of-changes
family: round_of_changes
document: builtin/store-opening-ja.pptx
request: "A few things to do before the deck goes out:\n\n1. We're over time, so slide 2 (“ご提案の要点”) has to come out of the file altogether.\n\n2. Please move slide 3 (“小型店の売上は伸び続けています”) so that it comes straight after slide 8 (“本日ご承認いただきたい事項”).\n\n3. My speaker notes for the slide titled “2027年度 新規出店計画” say “予算の確認をお願いします”. Please make that “予算の検証をお願いします”.\n\n4. On slide 6 (“想定されるリスクと対策”), please take out the whole bullet that says “「地域配送サービス」で差をつける”.\n\n5. In the table on the slide titled “候補地と投資計画”, the “若葉台駅前” row has “320” under “面積（㎡）”. It should be “340”.\n\nAny slide numbers are the current ones. Please do just those, each only where I've said, with no knock-on edits.\n\nMuch obliged."
tracking: either
edits:
- delete_slide:
    slide: "ご提案の要点"
- move_slide:
    after: "本日ご承認いただきたい事項"
    slide: "小型店の売上は伸び続けています"
- replace:
    find: "予算の確認をお願いします"
    slide: "2027年度 新規出店計画"
    with: "予算の検証をお願いします"
- delete_paragraph:
    containing: "「地域配送サービス」で差をつける"
    slide: "想定されるリスクと対策"
- set_cell:
    row: "若葉台駅前"
    column: "面積（㎡）"
    text: "340"
    slide: "候補地と投資計画"
