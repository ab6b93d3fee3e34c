# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-emphasise-words
family: emphasise_words
document: builtin/store-opening-ja.pptx
request: "People keep missing “上期の3店舗をまとめて発注する” on the slide titled “想定されるリスクと対策”. Can we have exactly those words in italics?\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- format:
    find: "上期の3店舗をまとめて発注する"
    slide: "想定されるリスクと対策"
    italic: true
