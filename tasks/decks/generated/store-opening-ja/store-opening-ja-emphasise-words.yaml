# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-emphasise-words
family: emphasise_words
document: builtin/store-opening-ja.pptx
request: "On slide 6 (“想定されるリスクと対策”), I'd like “上期の3店舗をまとめて発注する” underlined. Just those words."
tracking: either
edits:
- format:
    find: "上期の3店舗をまとめて発注する"
    slide: "想定されるリスクと対策"
    underline: true
