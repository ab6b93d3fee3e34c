# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-counter-proposal-tracked
family: counter_proposal
document: builtin/product-specification-ja.docx
request: "Dear colleague,\n\n営業担当 added wording that includes “警報の履歴を１０年間保存する”. We'd like to counter with “警報の履歴を５年間保存する”. Don't accept or reject their insertion; put our change on top of it. Don't carry it through to anywhere else. The other side has to see what we did, so keep Track Changes on.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "警報の履歴を１０年間保存する"
    with: "警報の履歴を５年間保存する"
