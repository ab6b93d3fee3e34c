# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-join-paragraphs-tracked
family: join_paragraphs
document: builtin/product-specification-ja.docx
request: "Morning. Could you merge the paragraph that starts “출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를” with the one that follows? Same words, one space where they meet. Track it so that the others can review it."
tracking: required
edits:
- join_paragraphs:
    containing: "출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를"
