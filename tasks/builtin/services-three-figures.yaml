# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-three-figures
family: replace
document: builtin/services-agreement.docx
request: >-
  New numbers from this morning's call: milestone 1 is now EUR 8,000, milestone 2 is EUR 14,000
  and milestone 3 is EUR 22,250. Please update the fee table. The draft goes back to their counsel
  for review tonight.
tracking: required
edits:
  - replace: {find: "EUR 7,500", with: "EUR 8,000"}
  - replace: {find: "EUR 12,000", with: "EUR 14,000"}
  - replace: {find: "EUR 23,500", with: "EUR 22,250"}
