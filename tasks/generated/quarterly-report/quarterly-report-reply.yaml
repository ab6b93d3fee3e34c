# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-reply
family: reply
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. Please answer the comment from Marine Superintendent that starts “The yard has offered November instead. Please change”, in its thread, and leave it open. The reply is “Thanks. We're still looking into it.”"
tracking: either
edits:
- reply:
    to: "The yard has offered November instead. Please change"
    text: "Thanks. We're still looking into it."
