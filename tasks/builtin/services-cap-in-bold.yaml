# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-cap-in-bold
family: replace
document: builtin/services-agreement.docx
request: >-
  The liability cap in 7.1 was typed in wrong. The signed term sheet says EUR 250,000. Both
  lawyers asked for it to be corrected directly, without tracking.
tracking: forbidden
edits:
  - replace: {find: "EUR 150,000", with: "EUR 250,000"}
