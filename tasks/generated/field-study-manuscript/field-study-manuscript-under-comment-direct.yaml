# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-under-comment-direct
family: under_comment
document: builtin/field-study-manuscript.docx
request: "Small fix: “a control, so” should read “a century, so”. It's in the paragraph that starts “Keep some ditches open as a control”. No need to answer or close the comment there. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "a control, so"
    with: "a century, so"
