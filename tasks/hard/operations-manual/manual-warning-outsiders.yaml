# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-warning-outsiders
family: by_meaning
document: builtin/operations-manual.docx
request: |
  Customer Relations have had complaints that we spring things on people. Wherever the manual
  makes us warn someone outside the company a set time before we do something, double that time
  (same unit, still in figures). Deadlines for telling people afterwards, and times that others
  owe us, stay as they are.

  So that the shift can spot them, put the outside party in bold where it is first named in each
  of those paragraphs. Bold only what kind of body it is: in "The sailing school at Tarn Foot", it
  would be "sailing school".

  All of it as tracked changes.
tracking: required
edits:
  - replace: {find: "secretary 3 days", with: "secretary 6 days"}
  - replace: {find: "nurse 2 hours", with: "nurse 4 hours"}
  - replace: {find: "laboratory 5 days", with: "laboratory 10 days"}
  - replace: {find: "needs 6 weeks", with: "needs 12 weeks"}
  - format: {find: "angling club", bold: true}
  - format: {find: "renal unit", bold: true}
  - format: {find: "brewery", bold: true}
  - format: {find: "track owner", bold: true}
