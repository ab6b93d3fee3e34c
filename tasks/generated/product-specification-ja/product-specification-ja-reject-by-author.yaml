# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-reject-by-author
family: reject_by_author
document: builtin/product-specification-ja.docx
request: "The edits that 営業担当 tracked were made on the wrong draft. Reject every one, wherever it is, and keep any comments. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    author: "営業担当"
