# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-add-sentence-tracked
family: add_sentence
document: builtin/product-specification-ja.docx
request: "The paragraph that starts “本書は、食品倉庫および医薬品保管庫で使用する無線式温湿度記録計について” needs one more sentence. Run it on from the last one, with no space between: “補修用部品は、生産終了後少なくとも９年間保有する。”\n\nTrack it so that the others can review it."
tracking: required
edits:
- replace:
    find: "性能、試験方法および保証の条件を定める。"
    paragraph: "本書は、食品倉庫および医薬品保管庫で使用する無線式温湿度記録計について"
    with: "性能、試験方法および保証の条件を定める。補修用部品は、生産終了後少なくとも９年間保有する。"
