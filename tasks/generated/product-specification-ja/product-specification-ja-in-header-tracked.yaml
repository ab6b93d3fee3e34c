# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-in-header-tracked
family: in_header
document: builtin/product-specification-ja.docx
request: "The footer says “株式会社霧ヶ瀬計器”. It should say “株式会社計器”, on every page that has it. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "株式会社霧ヶ瀬計器"
    story: footer
    with: "株式会社計器"
