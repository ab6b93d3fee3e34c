# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-accept-one
family: accept_one
document: builtin/product-specification-ja.docx
request: "I'm on a train and can't open the file. The tracked change from “１年間” to “３年間” that 営業担当 made is fine, so accept it. It's in the paragraph that contains “消耗品であり、保証の対象に含めない”. Leave the other changes undecided for now."
tracking: either
edits:
- accept:
    text: "１年間"
    paragraph: "消耗品であり、保証の対象に含めない"
- accept:
    text: "３年間"
    paragraph: "消耗品であり、保証の対象に含めない"
