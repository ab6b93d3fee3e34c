# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-in-header-direct
family: in_header
document: builtin/grant-application.docx
request: "I've just noticed “Foundation, form NF2” in the footer. Please make that “Foundation, sheet NF2” on all the pages where it shows. Do it with Track Changes off."
tracking: forbidden
edits:
- replace:
    find: "Foundation, form NF2"
    story: footer
    with: "Foundation, sheet NF2"
