# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-apply-style-tracked
family: apply_style
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nCould you switch the paragraph that starts “Questions on this report should” over to our “Body Text” style? Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- set_style:
    containing: "Questions on this report should"
    style: "Body Text"
