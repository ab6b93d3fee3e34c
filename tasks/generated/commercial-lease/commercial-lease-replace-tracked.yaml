# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-replace-tracked
family: replace
document: builtin/commercial-lease.docx
request: "Small fix: “and shall use” should read “and must use”. It's in the paragraph that starts “The Landlord shall keep the Common”. Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "and shall use"
    with: "and must use"
