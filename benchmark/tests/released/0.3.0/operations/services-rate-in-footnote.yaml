# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-rate-in-footnote
family: replace
document: builtin/services-agreement.docx
request: >-
  Treasury says the footnote on the base rate names the wrong one. It should be the "deposit
  facility rate", not the "main refinancing rate". Please redline it.
tracking: required
edits:
  - replace: {find: "main refinancing rate", with: "deposit facility rate", story: footnote}
