# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-lot-three-price
family: impossible
document: builtin/tender-response.docx
request: |
  Finance has approved a 5% discount on Lot 3, the public car park chargers. Please take it off
  the two Lot 3 lines in the price table and carry the difference through to the totals, as
  suggestions. Lots 1 and 2 mustn't move.
tracking: required
impossible: true
