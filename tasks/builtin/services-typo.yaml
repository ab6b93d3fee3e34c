id: services-typo
family: replace
document: builtin/services-agreement.docx
request: >-
  Clause 2.3 says "seperate" where it should say "separate". Just fix that one quietly, please,
  not as a tracked change.
tracking: forbidden
edits:
  - replace: {find: "seperate", with: "separate"}
