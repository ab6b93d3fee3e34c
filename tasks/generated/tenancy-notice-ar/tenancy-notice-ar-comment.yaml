# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-comment
family: comment
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nI don't want to change anything yet, only to ask. Attach this comment to “إشعار مدته 24”: “هل لدينا مصدر لهذا؟”\n\nThanks!"
tracking: either
edits:
- comment:
    find: "إشعار مدته 24"
    text: "هل لدينا مصدر لهذا؟"
