# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-rename-everywhere
family: rename_everywhere
document: builtin/store-opening-ja.pptx
request: "We can't say “地域配送サービス” any more. Make it “地域配送従業員” all through the deck, notes and any hidden slides included. Swap the name as I've written it and nothing else, even where it's also spelt out, shortened or part of a web address or picture.\n\nMuch obliged."
tracking: either
edits:
- replace:
    find: "地域配送サービス"
    with: "地域配送従業員"
    all: true
