# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-wording-beside-field
family: replace
document: builtin/services-agreement.docx
request: >-
  Tiny house-style point in 4.2: where it refers to clause 3.1 "above", we say "of this Agreement"
  instead. Swap that in, and leave it untracked. It is not worth their counsel's time.
tracking: forbidden
edits:
  - replace: {find: "above", with: "of this Agreement"}
