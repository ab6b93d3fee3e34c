# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-move-paragraph-tracked
family: move_paragraph
document: builtin/quarterly-report.docx
request: "Please move the paragraph that starts “The Marram’s annual refit has” so that it comes straight after the one that starts “Bearings of the same type have”. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- move_paragraphs:
    after: "Bearings of the same type have"
    first: "The Marram’s annual refit has"
