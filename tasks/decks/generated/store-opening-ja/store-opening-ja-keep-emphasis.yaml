# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-keep-emphasis
family: keep_emphasis
document: builtin/store-opening-ja.pptx
request: "Good afternoon,\n\nOn slide 2 (“ご提案の要点”), please change “投資額は総額840百万円で、回収には5年を” to “投資額は総額860百万円で、回収には5年を”. Please keep the emphasis exactly where it is, word for word. Just that one place.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "投資額は総額840百万円で、回収には5年を"
    slide: "ご提案の要点"
    with: "投資額は総額860百万円で、回収には5年を"
