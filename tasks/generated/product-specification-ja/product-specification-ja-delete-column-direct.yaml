# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-column-direct
family: delete_column
document: builtin/product-specification-ja.docx
request: "Morning. We're no longer reporting “中文”. Could you delete that whole column of the table? Nothing else needs adjusting to match. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_column:
    column: "中文"
