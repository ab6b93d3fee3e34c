# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-in-header-tracked
family: in_header
document: builtin/staff-handbook.docx
request: "Could you update the page footer? “the Personnel Office” becomes “the Staff Office”, in every footer that says it. Only the footer changes, even if the same words are in the main text. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "the Personnel Office"
    story: footer
    with: "the Staff Office"
