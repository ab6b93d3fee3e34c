# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-beside-note-direct
family: beside_note
document: builtin/tenancy-notice-ar.docx
request: "In the paragraph that starts “يلتزم المستأجر بإبقاء وثيقة التأمين”, please change “شهادة شركة التأمين كل عام” to “إعادة شركة التأمين كل عام”. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "شهادة شركة التأمين كل عام"
    with: "إعادة شركة التأمين كل عام"
