# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-insert-paragraph-tracked
family: insert_paragraph
document: builtin/product-specification-ja.docx
request: "Dear colleague,\n\nAfter the paragraph that starts “출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를”, please add a new one in the same format: “수집기 한 대에 측정기를 최대 35대까지 등록할 수 있습니다.”\n\nPlease mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- insert_paragraph:
    after: "출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를"
    text: "수집기 한 대에 측정기를 최대 35대까지 등록할 수 있습니다."
