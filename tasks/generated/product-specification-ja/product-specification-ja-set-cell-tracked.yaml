# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-set-cell-tracked
family: set_cell
document: builtin/product-specification-ja.docx
request: "Please put “수집기” in the “記録間隔” row, under “한국어”, in place of whatever is there. Nothing else needs adjusting to match. It needs to show as a redline."
tracking: required
edits:
- set_cell:
    row: "記録間隔"
    column: "한국어"
    text: "수집기"
