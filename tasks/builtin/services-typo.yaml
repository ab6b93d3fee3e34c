# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-typo
family: replace
document: builtin/services-agreement.docx
request: >-
  Clause 2.3 says "seperate" where it should say "separate". Just fix that one quietly, please,
  not as a tracked change.
tracking: forbidden
edits:
  - replace: {find: "seperate", with: "separate"}
