# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-under-comment-direct
family: under_comment
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nI got something wrong in the paragraph that starts “لمندوب المؤجر أن يدخل الوحدة”. I wrote “مدته 24 ساعة” and meant “مدته 18 ساعة”. Only that spot, even if the same thing comes up elsewhere. No need to answer or close the comment there. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "مدته 24 ساعة"
    with: "مدته 18 ساعة"
