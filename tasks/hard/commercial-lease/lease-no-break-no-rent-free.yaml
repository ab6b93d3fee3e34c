# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-no-break-no-rent-free
family: renumbering
document: builtin/commercial-lease.docx
request: >-
  The Tenant has traded away both its break right and its rent-free period. Please strike out the
  Break right clause, its line in the Particulars, and the paragraph that gives the rent-free
  period, with its note. Where the notices paragraph mentions the break notice, take out just that
  clause number and the "or" after it. Strike out the Landlord's right to sell things left behind as
  well, and the paragraph that lets the Landlord do repairs at the Tenant's cost; in the right of
  entry, again remove just that clause number and its "or". Once that is done, references to clauses
  of this lease must all show the right numbers without anyone having to refresh them (where several
  are listed together, keep their order). Tracked, please.
tracking: required
edits:
  - delete_paragraph: {containing: "Break right"}
  - delete_paragraph: {containing: "on the Break Date by giving"}
  - delete_paragraph: {containing: "The notice has effect only"}
  - delete_paragraph: {containing: "shall refund within fourteen"}
  - delete_paragraph: {containing: "No Rent is payable"}
  - delete_paragraph: {containing: "may sell anything"}
  - delete_paragraph: {containing: "does not begin a repair"}
  - delete_row: {row: "Break Date"}
  - replace: {find: "11.1 or ", with: ""}
  - replace: {find: "7.3 or ", with: ""}
  - replace: {find: "3.4", with: "3.3", paragraph: "£12,000, held under clause 3.4"}
  - replace: {find: "12.2", with: "11.2", paragraph: "The Landlord shall hold the"}
  - replace: {find: "3.3", with: "3.2", paragraph: "Until the new Rent is"}
  - replace: {find: "7.4", with: "7.3", paragraph: "Before the Term ends the"}
