# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-replace-direct
family: replace
document: builtin/product-specification-ja.docx
request: "Hi,\n\nI got something wrong in the paragraph that starts “이 제품은 식품 창고와 의약품 보관소에서 쓰는 무선”. I wrote “최대 32대까지 등록할” and meant “최대 35대까지 등록할”. Only that spot, even if the same thing comes up elsewhere. This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "최대 32대까지 등록할"
    with: "최대 35대까지 등록할"
