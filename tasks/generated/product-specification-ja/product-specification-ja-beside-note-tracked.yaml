# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-beside-note-tracked
family: beside_note
document: builtin/product-specification-ja.docx
request: "Morning. We have “出荷時の設定は１０分とする” in there somewhere. Make it “出荷時の設定は５分とする”. Only that spot, even if the same thing comes up elsewhere. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "出荷時の設定は１０分とする"
    with: "出荷時の設定は５分とする"
