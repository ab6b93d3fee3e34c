# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-header-tracked
family: in_header
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nThe footer says “the Board meeting of 22”. It should say “the Board meeting of 21”, on every page that has it. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "the Board meeting of 22"
    story: footer
    with: "the Board meeting of 21"
