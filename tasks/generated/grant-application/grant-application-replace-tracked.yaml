# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-replace-tracked
family: replace
document: builtin/grant-application.docx
request: "Kindly amend the paragraph that starts “The Neighbourhood Fund supports” by replacing “and keep a” with “and retain a”. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "and keep a"
    with: "and retain a"
