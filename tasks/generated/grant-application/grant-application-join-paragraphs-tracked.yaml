# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-join-paragraphs-tracked
family: join_paragraphs
document: builtin/grant-application.docx
request: "Following this morning's call:\n\nPlease run the paragraph that starts “Write dates in full, as in 5” and the one after it together, with one space between them. It needs to show as a redline."
tracking: required
edits:
- join_paragraphs:
    containing: "Write dates in full, as in 5"
