# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-reply
family: reply
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nمحامي المستأجر left a comment beginning “نحتاج إلى خمسة وأربعين يومًا لعرض الأمر على مجلس الإدارة”. Reply to it with “شكرًا، سنراجع ذلك ونعود إليكم.” and nothing more; don't resolve it or change the text.\n\nKind regards"
tracking: either
edits:
- reply:
    to: "نحتاج إلى خمسة وأربعين يومًا لعرض الأمر على مجلس الإدارة"
    text: "شكرًا، سنراجع ذلك ونعود إليكم."
