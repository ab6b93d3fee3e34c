# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-in-header-direct
family: in_header
document: builtin/field-study-manuscript.docx
request: "Could you update the page footer? “peer review only” becomes “peer examine only”, in every footer that says it. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "peer review only"
    story: footer
    with: "peer examine only"
