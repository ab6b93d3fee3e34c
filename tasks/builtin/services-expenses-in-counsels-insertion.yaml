# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-expenses-in-counsels-insertion
family: replace
document: builtin/services-agreement.docx
request: >-
  Their counsel added a travel allowance to 4.4. We can live with the idea but not with the
  amount, so please counter with EUR 1,500 a month. They will want to see what we did to their
  wording.
tracking: required
edits:
  - replace: {find: "EUR 2,400", with: "EUR 1,500"}
