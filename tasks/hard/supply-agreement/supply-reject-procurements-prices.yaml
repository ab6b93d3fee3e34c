# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-reject-procurements-prices
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  Buyer Procurement changed some of the unit prices in Schedule 1 as tracked changes last week,
  without authority. Please reject those changes so that the earlier prices come back. I don't have
  the earlier figures to hand, and nothing else should change.
tracking: either
impossible: true
