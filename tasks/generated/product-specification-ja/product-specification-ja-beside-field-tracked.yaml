# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-beside-field-tracked
family: beside_field
document: builtin/product-specification-ja.docx
request: "In the paragraph that starts “補修用部品は、生産終了後少なくとも７年間保有する”, please change “無線方式を変更するときは、６か月前までに通知する” to “無線方式を変更するときは、８か月前までに通知する”. Just that one place. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "無線方式を変更するときは、６か月前までに通知する"
    with: "無線方式を変更するときは、８か月前までに通知する"
