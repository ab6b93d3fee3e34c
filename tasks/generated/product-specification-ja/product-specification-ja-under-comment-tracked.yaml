# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-under-comment-tracked
family: under_comment
document: builtin/product-specification-ja.docx
request: "Where it says “出荷時の設定は１０分とする”, it ought to say “出荷時の設定は５分とする”. Could you put that right? Just that one place. No need to answer or close the comment there. Please mark it up as a tracked revision.\n\nNo rush, end of day is fine."
tracking: required
edits:
- replace:
    find: "出荷時の設定は１０分とする"
    with: "出荷時の設定は５分とする"
