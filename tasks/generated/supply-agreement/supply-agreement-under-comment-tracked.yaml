# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-under-comment-tracked
family: under_comment
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nIn the paragraph that starts “The Supplier shall hold a safety”, please change “four weeks of” to “four days of”. No need to answer or close the comment there. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "four weeks of"
    with: "four days of"
