# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-replace-direct
family: replace
document: builtin/supply-agreement.docx
request: "We have “years after this” in there somewhere. Make it “months after this”. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "years after this"
    with: "months after this"
