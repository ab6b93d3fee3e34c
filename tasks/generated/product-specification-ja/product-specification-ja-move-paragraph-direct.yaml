# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-move-paragraph-direct
family: move_paragraph
document: builtin/product-specification-ja.docx
request: "Sorry, one more thing before this goes out. Could you take the paragraph that starts “이 제품은 식품 창고와 의약품 보관소에서 쓰는 무선” and put it right after the one that starts “TH-40의 전지 수명은 약 24개월입니다. 보증 기간은”, wording unchanged? No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- move_paragraphs:
    after: "TH-40의 전지 수명은 약 24개월입니다. 보증 기간은"
    first: "이 제품은 식품 창고와 의약품 보관소에서 쓰는 무선"
