# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-payment-beside-footnote
family: replace
document: builtin/services-agreement.docx
request: >-
  Finance needs longer to pay invoices. In 4.3, make it "forty-five (45) calendar days" in place
  of "thirty (30) days", and mark it up for the other side.
tracking: required
edits:
  - replace: {find: "thirty (30) days", with: "forty-five (45) calendar days"}
