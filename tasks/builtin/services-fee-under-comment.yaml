# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-fee-under-comment
family: replace
document: builtin/services-agreement.docx
request: The second milestone went up to EUR 14,000. Can you update the table? Legal still has to sign off.
tracking: required
edits:
  - replace: {find: "EUR 12,000", with: "EUR 14,000"}
