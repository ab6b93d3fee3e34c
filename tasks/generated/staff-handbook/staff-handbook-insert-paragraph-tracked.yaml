# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-paragraph-tracked
family: insert_paragraph
document: builtin/staff-handbook.docx
request: "After the paragraph that contains “of holiday a year before public”, please add a new one in the same format: “You gain one more day after five years’ service and another after ten, up to 26 days.”\n\nUse tracked changes, please; I want to approve it myself."
tracking: required
edits:
- insert_paragraph:
    after: "of holiday a year before public"
    text: "You gain one more day after five years’ service and another after ten, up to 26 days."
