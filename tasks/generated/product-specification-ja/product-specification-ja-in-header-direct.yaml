# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-in-header-direct
family: in_header
document: builtin/product-specification-ja.docx
request: "Could you update the page footer? “株式会社霧ヶ瀬計器” becomes “株式会社計器”, in every footer that says it. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "株式会社霧ヶ瀬計器"
    story: footer
    with: "株式会社計器"
