# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-add-sentence-direct
family: add_sentence
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. The paragraph that starts “يُجدَّد العقد لمدة ثلاث سنوات” needs one more sentence. Run it on from the last one, with one space between: “يمكن للمستأجر إنهاء العقد بعد انقضاء السنة الأولى بإشعار مسبق مدته ثلاثة أشهر، على أن يسدّد كل ما استحق عليه حتى يوم الإخلاء.”\n\nNo redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "يعدّلها هذا الإشعار صراحة."
    paragraph: "يُجدَّد العقد لمدة ثلاث سنوات"
    with: "يعدّلها هذا الإشعار صراحة. يمكن للمستأجر إنهاء العقد بعد انقضاء السنة الأولى بإشعار مسبق مدته ثلاثة أشهر، على أن يسدّد كل ما استحق عليه حتى يوم الإخلاء."
