# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-guarantors-schedule
family: instructions
document: builtin/commercial-lease.docx
request: >-
  The guarantor's cap in Schedule 4 should match the figure in the heads of terms that we signed in
  June. Could you correct it, as a tracked change? Please don't touch anything else.
tracking: required
impossible: true
