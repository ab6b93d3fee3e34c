# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-reject-one
family: reject_one
document: builtin/product-specification-ja.docx
request: "In the paragraph that contains “消耗品であり、保証の対象に含めない”, please reject the change from “１年間” to “３年間” by 営業担当. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: "１年間"
    paragraph: "消耗品であり、保証の対象に含めない"
- reject:
    text: "３年間"
    paragraph: "消耗品であり、保証の対象に含めない"
