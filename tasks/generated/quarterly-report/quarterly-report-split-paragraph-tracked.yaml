# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-split-paragraph-tracked
family: split_paragraph
document: builtin/quarterly-report.docx
request: "One paragraph tries to do too much. Break it in two, so that the second begins “That leaves an operating profit”. Both halves keep the look it has now. Please mark it up as a tracked revision."
tracking: required
edits:
- split_paragraph:
    before: "That leaves an operating profit"
