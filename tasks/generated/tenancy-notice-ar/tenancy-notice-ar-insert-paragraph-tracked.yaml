# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-paragraph-tracked
family: insert_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nAfter the paragraph that starts “ونقرّ بأننا اطّلعنا على أحكام”, please add a new one in the same format: “ولا يمكن للمستأجر أن يعدّ التأمين بدلًا عن إيجار الأشهر الأخيرة، ولا تُستحق للتأمين أي فائدة ما دام في يد المؤجر.”\n\nThis isn't signed off yet, so it must be tracked.\n\nKind regards"
tracking: required
edits:
- insert_paragraph:
    after: "ونقرّ بأننا اطّلعنا على أحكام"
    text: "ولا يمكن للمستأجر أن يعدّ التأمين بدلًا عن إيجار الأشهر الأخيرة، ولا تُستحق للتأمين أي فائدة ما دام في يد المؤجر."
