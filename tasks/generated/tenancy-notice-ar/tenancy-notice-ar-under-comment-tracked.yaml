# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-under-comment-tracked
family: under_comment
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nIn the paragraph that starts “لمندوب المؤجر أن يدخل الوحدة”, please change “مدته 24 ساعة” to “مدته 18 ساعة”. Just that one place. The comment on that passage should stay as it is. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "مدته 24 ساعة"
    with: "مدته 18 ساعة"
