# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-records-period
family: replace
document: builtin/services-agreement.docx
request: >-
  Audit wants the timesheets and test logs kept for "seven years" instead of "three years" (clause
  5.3). Both sides have already agreed, so track it or not, as you like.
tracking: either
edits:
  - replace: {find: "three years", with: "seven years"}
