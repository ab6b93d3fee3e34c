# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-remeasured-unit
family: by_meaning
document: builtin/commercial-lease.docx
request: >-
  The unit has been remeasured and one rate renegotiated. The workshop is 3,200 sq ft, not 3,000,
  and the showroom rate is now 17.50. Please carry that through Schedule 1 and into every amount in
  the lease, in figures or in words, that is the rent or is worked out from it. The deposit is a
  fixed sum and does not follow the rent. Separately, our share of refuse collection falls to the
  same percentage as the other services, so carry that through as well. Track the changes.
tracking: required
edits:
  - replace: {find: "3,000", with: "3,200"}
  - replace: {find: "30,000", with: "32,000"}
  - replace: {find: "15.00", with: "17.50"}
  - set_cell: {row: "Showroom", column: "Yearly amount (£)", text: "14,000"}
  - replace: {find: "4,400", with: "4,600"}
  - replace: {find: "48,000", with: "52,000", all: true}
  - replace: {find: "forty-eight", with: "fifty-two"}
  - replace: {find: "£12,000", with: "£13,000", paragraph: "quarterly instalments"}
  - replace: {find: "£12,000", with: "£13,000", paragraph: "a concession worth"}
  - set_cell: {row: "Refuse collection", column: "Share", text: "10%"}
  - set_cell: {row: "Refuse collection", column: "Tenant pays (£)", text: "500"}
  - replace: {find: "6,300", with: "5,800", all: true}
