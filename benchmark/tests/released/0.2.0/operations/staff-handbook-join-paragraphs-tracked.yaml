# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-join-paragraphs-tracked
family: join_paragraphs
document: builtin/staff-handbook.docx
request: "Could you merge the paragraph that starts “Once you have passed probation” with the one that follows? Same words, one space where they meet. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- join_paragraphs:
    containing: "Once you have passed probation"
