# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-in-note-direct
family: in_note
document: builtin/product-specification-ja.docx
request: "One of the footnotes says “使用者が自らの手順に従って適格性を”. Please change that to “使用者が自らの方法に従って適格性を”. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "使用者が自らの手順に従って適格性を"
    with: "使用者が自らの方法に従って適格性を"
