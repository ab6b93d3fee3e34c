# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-replace-tracked
family: replace
document: builtin/services-agreement.docx
request: "Could you find the paragraph that starts “The Customer runs four refrigerated” and make “of 2026” say “of 2027”? Don't carry it through to anywhere else. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "of 2026"
    with: "of 2027"
