# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-add-bullets
family: add_bullets
document: builtin/store-opening-ja.pptx
request: "I've only got my phone with me. On slide 2 (“ご提案の要点”), please add the bullet “費用は現在見積もり中” right after the one that says “内装は既存店の什器を使用し、費用を抑えます”, at the same level and in the same style. Nothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes."
tracking: either
edits:
- insert_paragraph:
    after: "内装は既存店の什器を使用し、費用を抑えます"
    text: "費用は現在見積もり中"
    slide: "ご提案の要点"
