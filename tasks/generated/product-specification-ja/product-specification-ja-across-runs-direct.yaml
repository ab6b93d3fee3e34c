# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-across-runs-direct
family: across_runs
document: builtin/product-specification-ja.docx
request: "Sorry, one more thing before this goes out. Where it says “記録間隔は１分から６０分の範囲で設定できる”, it ought to say “記録間隔は１分から６５分の範囲で設定できる”. Could you put that right? Don't carry it through to anywhere else. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "記録間隔は１分から６０分の範囲で設定できる"
    with: "記録間隔は１分から６５分の範囲で設定できる"
