# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-title
family: in_title
document: builtin/store-opening-ja.pptx
request: "I've only got my phone with me. Please adjust the heading on slide 1 (“2027年度 新規出店計画”): “2028年度” in place of “2027年度”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "2027年度"
    slide: "2027年度 新規出店計画"
    with: "2028年度"
