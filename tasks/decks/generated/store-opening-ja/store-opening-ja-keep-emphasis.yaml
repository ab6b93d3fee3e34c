# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-keep-emphasis
family: keep_emphasis
document: builtin/store-opening-ja.pptx
request: "On slide 2 (“ご提案の要点”), please change “総額840百万円で、回収には5年を見込みます” to “総額840百万円で、回収には7年を見込みます”. Mind the formatting in that line: each word keeps its look, the changed one too. Only that spot, even if the same thing comes up elsewhere.\n\nMuch obliged."
tracking: either
edits:
- replace:
    find: "総額840百万円で、回収には5年を見込みます"
    slide: "ご提案の要点"
    with: "総額840百万円で、回収には7年を見込みます"
