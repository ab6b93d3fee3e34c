# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-beside-note-direct
family: beside_note
document: builtin/product-specification-ja.docx
request: "Hi,\n\nKindly amend the paragraph that starts “記録間隔は１分から６０分の範囲で設定できる” by replacing “出荷時の設定は１０分とする” with “出荷時の設定は５分とする”. Just that one place. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "出荷時の設定は１０分とする"
    with: "出荷時の設定は５分とする"
