# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-in-note-tracked
family: in_note
document: builtin/product-specification-ja.docx
request: "Could you correct the footnote that has “使用者が自らの手順に従って適格性を” in it, so that those words read “使用者が自らの方法に従って適格性を”? The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "使用者が自らの手順に従って適格性を"
    with: "使用者が自らの方法に従って適格性を"
