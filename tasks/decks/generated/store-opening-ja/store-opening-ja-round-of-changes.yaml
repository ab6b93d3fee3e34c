# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-round-of-changes
family: round_of_changes
document: builtin/store-opening-ja.pptx
request: "I'm presenting this at three. Here are the changes from the review:\n\n1. Where slide 8 (“本日ご承認いただきたい事項”) has “設計費として45百万円を先に”, we now want “設計費として50百万円を先に”. Please keep the emphasis exactly where it is, word for word.\n\n2. Could you remove slide 4 (“候補地と投資計画”) completely? It mustn't go out with the deck. Where something links to it, keep the words or the button and just drop the link.\n\n3. On slide 5 (“開業までの流れ”), please change “既存店で3週間の実習” to “既存店で4週間の実習”.\n\n4. There's a slip in the presenter notes for the slide titled “2027年度 新規出店計画”: “予算の確認をお願いします” should read “予算の検証をお願いします”.\n\n5. I'm going to spread slide 3 (“小型店の売上は伸び続けています”) over two. Make a copy right behind it, headed “小型店の売上は伸び続けています (2)”; I'll trim them myself. Everything else on it comes along as it is, with any notes and animation. Editing the copy later mustn't change the original.\n\nAny slide numbers are the current ones. Please do just those, each only where I've said, with no knock-on edits."
tracking: either
edits:
- replace:
    find: "設計費として45百万円を先に"
    slide: "本日ご承認いただきたい事項"
    with: "設計費として50百万円を先に"
- delete_slide:
    slide: "候補地と投資計画"
- replace:
    find: "既存店で3週間の実習"
    slide: "開業までの流れ"
    with: "既存店で4週間の実習"
- replace:
    find: "予算の確認をお願いします"
    slide: "2027年度 新規出店計画"
    with: "予算の検証をお願いします"
- duplicate_slide:
    after: "小型店の売上は伸び続けています"
    slide: "小型店の売上は伸び続けています"
    title: "小型店の売上は伸び続けています (2)"
