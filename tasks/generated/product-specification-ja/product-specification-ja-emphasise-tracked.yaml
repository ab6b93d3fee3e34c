# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-emphasise-tracked
family: emphasise
document: builtin/product-specification-ja.docx
request: "I'm on a train and can't open the file. People keep missing “前に、供試品を試験室に１０分以上置いて温度になじませる”. Can you make exactly those words bold? Please mark it up as a tracked revision."
tracking: required
edits:
- format:
    find: "前に、供試品を試験室に１０分以上置いて温度になじませる"
    bold: true
