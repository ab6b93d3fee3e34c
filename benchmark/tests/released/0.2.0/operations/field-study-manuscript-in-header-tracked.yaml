# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-in-header-tracked
family: in_header
document: builtin/field-study-manuscript.docx
request: "Could you update the page footer? “Confidential: for” becomes “Total: for”, in every footer that says it. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "Confidential: for"
    story: footer
    with: "Total: for"
