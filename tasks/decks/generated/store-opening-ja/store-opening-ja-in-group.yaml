# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-group
family: in_group
document: builtin/store-opening-ja.pptx
request: "Sorry, I know I said the deck was final. I wrote “開業の8か月前まで” on slide 5 (“開業までの流れ”) and meant “開業の10か月前まで”. Can you put it right? Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "開業の8か月前まで"
    slide: "開業までの流れ"
    with: "開業の10か月前まで"
