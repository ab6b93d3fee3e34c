# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-notice-split-runs
family: replace
document: builtin/services-agreement.docx
request: >-
  Could you shorten our notice period in 8.2 from "ninety (90)" to "sixty (60)" days? The supplier
  has not seen this yet, so it needs to show in the redline.
tracking: required
edits:
  - replace: {find: "ninety (90)", with: "sixty (60)"}
