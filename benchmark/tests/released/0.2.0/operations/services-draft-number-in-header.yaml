# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-draft-number-in-header
family: replace
document: builtin/services-agreement.docx
request: >-
  Before this goes out, bump the top of the page from "Draft 3" to "Draft 4". That is only
  housekeeping, so do not track it.
tracking: forbidden
edits:
  - replace: {find: "Draft 3", with: "Draft 4", story: header}
