# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-move-paragraph-direct
family: move_paragraph
document: builtin/quarterly-report.docx
request: "Could you take the paragraph that starts “A spare gearbox is on order, subject” and put it right after the one that starts “The Marram’s annual refit has”, wording unchanged? This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- move_paragraphs:
    after: "The Marram’s annual refit has"
    first: "A spare gearbox is on order, subject"
