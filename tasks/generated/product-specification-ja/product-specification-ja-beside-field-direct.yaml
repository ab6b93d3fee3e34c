# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-beside-field-direct
family: beside_field
document: builtin/product-specification-ja.docx
request: "Hi,\n\nCould you find the paragraph that starts “補修用部品は、生産終了後少なくとも７年間保有する” and make “無線方式を変更するときは、６か月前までに通知する” say “無線方式を変更するときは、７か月前までに通知する”? Don't carry it through to anywhere else. Don't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "無線方式を変更するときは、６か月前までに通知する"
    with: "無線方式を変更するときは、７か月前までに通知する"
