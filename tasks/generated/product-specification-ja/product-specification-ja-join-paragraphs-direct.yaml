# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-join-paragraphs-direct
family: join_paragraphs
document: builtin/product-specification-ja.docx
request: "I'm on a train and can't open the file. Please run the paragraph that starts “출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를” and the one after it together, with one space between them. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "출하 시 기록 간격은 10분입니다. 측정값이 설정 범위를"
