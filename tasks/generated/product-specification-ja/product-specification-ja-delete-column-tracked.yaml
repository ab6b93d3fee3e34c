# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-delete-column-tracked
family: delete_column
document: builtin/product-specification-ja.docx
request: "Take the column headed “改訂内容” out of the table, rather than just emptying it. Don't rework any other entry or figure to suit. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- delete_column:
    column: "改訂内容"
