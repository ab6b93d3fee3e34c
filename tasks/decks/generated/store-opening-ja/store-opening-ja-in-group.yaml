# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-in-group
family: in_group
document: builtin/store-opening-ja.pptx
request: "Could you go to slide 5 (“開業までの流れ”) and make “開業の8か月前まで” say “開業の10か月前まで”? Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "開業の8か月前まで"
    slide: "開業までの流れ"
    with: "開業の10か月前まで"
