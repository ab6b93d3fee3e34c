# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-beside-note-tracked
family: beside_note
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. Small fix: “شهادة شركة التأمين كل عام” should read “إعادة شركة التأمين كل عام”. It's in the paragraph that starts “يلتزم المستأجر بإبقاء وثيقة التأمين”. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "شهادة شركة التأمين كل عام"
    with: "إعادة شركة التأمين كل عام"
