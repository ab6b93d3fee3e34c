# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-comment
family: comment
document: builtin/quarterly-report.docx
request: "Please add a comment on the words “Operating costs against”, and leave the text itself alone. It should say “Do we have a source for this?”"
tracking: either
edits:
- comment:
    find: "Operating costs against"
    text: "Do we have a source for this?"
