# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-join-paragraphs-tracked
family: join_paragraphs
document: builtin/field-study-manuscript.docx
request: "Morning. Could you merge the paragraph that starts “Keep some ditches open as a control” with the one that follows? Same words, one space where they meet. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- join_paragraphs:
    containing: "Keep some ditches open as a control"
