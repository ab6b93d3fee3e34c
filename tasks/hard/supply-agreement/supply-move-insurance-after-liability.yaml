# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-move-insurance-after-liability
family: clause_move
document: builtin/supply-agreement.docx
request: >-
  Could you move the whole Insurance clause so that it comes straight after Liability? Its footnote,
  link and comments go with it. Every reference to a clause of this agreement, wherever it appears,
  must show the right number as the file stands, without anyone having to refresh it (where several
  are listed together, keep their order). The other parties will want to see all of this as tracked
  changes, under your name, with their own left pending.
tracking: required
edits:
  - move_paragraphs: {first: "Insurance", last: "shall upload a broker’s certificate", before: "Guarantee"}
  - replace: {find: "11.1", with: "10.1", paragraph: "Clause 11.1 does not prevent"}
  - replace: {find: "11", with: "10", paragraph: "This clause 11 continues for"}
  - replace: {find: "13.3", with: "12.3", paragraph: "The Buyer shall defend any"}
  - replace: {find: "11", with: "10", paragraph: "Nothing in this Agreement limits"}
  - replace: {find: "14.1", with: "13.1", paragraph: "to clause 14.1, the Supplier’s"}
  - replace: {find: "10.1(a)", with: "14.1(a)", paragraph: "Subject to clause 14.1, the"}
  - replace: {find: "14.1", with: "13.1", paragraph: "to clause 14.1, the Buyer’s"}
  - replace: {find: "14.2", with: "13.2", paragraph: "The Guarantor’s liability is no"}
  - replace: {find: "12.1", with: "11.1", paragraph: "The Buyer may also end"}
  - replace: {find: "12.2", with: "11.2", paragraph: "The Buyer may also end"}
  - replace: {find: "10", with: "14", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "11", with: "10", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "14", with: "13", paragraph: "Clauses 5, 9, 10, 11,"}
  - set_cell: {row: "Broker’s certificates on file", column: "Source", text: "Clause 14.2"}
  - replace: {find: "10.1(c)", with: "14.1(c)", paragraph: "The Buyer owns the following"}
  - replace: {find: "11", with: "10", paragraph: "Confidential: see clause 11\tPage 2"}
