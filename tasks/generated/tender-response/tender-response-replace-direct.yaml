# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-replace-direct
family: replace
document: builtin/tender-response.docx
request: "One correction: for “offer 64 depot”, read “offer 67 depot”. Only that spot, even if the same thing comes up elsewhere. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "offer 64 depot"
    with: "offer 67 depot"
