# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-paragraph-direct
family: insert_paragraph
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. After the paragraph that starts “نقبل تجديد إيجار الوحدة بالشروط”, please add a new one in the same format: “يمكن للمستأجر إنهاء العقد بعد انقضاء السنة الأولى بإشعار مسبق مدته ثلاثة أشهر، على أن يسدّد كل ما استحق عليه حتى يوم الإخلاء.”\n\nDon't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_paragraph:
    after: "نقبل تجديد إيجار الوحدة بالشروط"
    text: "يمكن للمستأجر إنهاء العقد بعد انقضاء السنة الأولى بإشعار مسبق مدته ثلاثة أشهر، على أن يسدّد كل ما استحق عليه حتى يوم الإخلاء."
