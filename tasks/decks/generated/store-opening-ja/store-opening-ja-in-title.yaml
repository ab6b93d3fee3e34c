# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-title
family: in_title
document: builtin/store-opening-ja.pptx
request: "In the title of slide 1 (“2027年度 新規出店計画”), “2027年度” should be “2028年度”. Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "2027年度"
    slide: "2027年度 新規出店計画"
    with: "2028年度"
