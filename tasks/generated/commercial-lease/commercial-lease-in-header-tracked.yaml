# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-in-header-tracked
family: in_header
document: builtin/commercial-lease.docx
request: "Could you update the page footer? “Subject to contract” becomes “Subject to agreement”, in every footer that says it. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "Subject to contract"
    story: footer
    with: "Subject to agreement"
