# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-replace-direct
family: replace
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nSmall fix: “We carried 412,000” should read “We carried 414,000”. It's in the paragraph that starts “This was our best summer since”. Don't carry it through to anywhere else. No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "We carried 412,000"
    with: "We carried 414,000"
