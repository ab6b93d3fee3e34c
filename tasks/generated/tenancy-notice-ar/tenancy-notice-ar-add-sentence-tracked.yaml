# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-add-sentence-tracked
family: add_sentence
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nThe paragraph that starts “يزيل المستأجر كل لافتة وضعها” needs one more sentence. Run it on from the last one, with one space between: “ولا يمكن للمستأجر أن يعدّ التأمين بدلًا عن إيجار الأشهر الأخيرة، ولا تُستحق للتأمين أي فائدة ما دام في يد المؤجر.”\n\nUse tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "سارية حتى توقيع المحضر."
    paragraph: "يزيل المستأجر كل لافتة وضعها"
    with: "سارية حتى توقيع المحضر. ولا يمكن للمستأجر أن يعدّ التأمين بدلًا عن إيجار الأشهر الأخيرة، ولا تُستحق للتأمين أي فائدة ما دام في يد المؤجر."
