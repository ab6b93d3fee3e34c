# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-drop-three-provisions
family: renumbering
document: builtin/supply-agreement.docx
request: >-
  Designs and know-how is going into a separate licence, so strike out that whole clause. The Buyer
  has also given up the paragraph in Delivery that bars early or part deliveries: strike it out,
  along with any service level that has it as its source. The paragraph in Product recall on who
  decides to recall goes too. Every reference to a clause of this agreement, wherever it appears,
  must show the right number as the file stands, without anyone having to refresh it (where several
  are listed together, keep their order). All tracked, in your own name; other people's changes stay
  pending.
tracking: required
edits:
  - delete_paragraph: {containing: "Designs and know-how"}
  - delete_paragraph: {containing: "owns all rights in the Specification"}
  - delete_paragraph: {containing: "own moulding processes"}
  - delete_paragraph: {containing: "grind up rejects"}
  - delete_paragraph: {containing: "shall defend any claim"}
  - delete_paragraph: {containing: "may not deliver early"}
  - delete_paragraph: {containing: "The Buyer alone decides"}
  - delete_row: {row: "Orders delivered in full"}
  - replace: {find: "15", with: "14", paragraph: "The Guarantor owns the Supplier"}
  - replace: {find: "17", with: "16", paragraph: "This Agreement begins on its"}
  - replace: {find: "17.1(a)", with: "16.1(a)", paragraph: "If an Order is late,"}
  - replace: {find: "19.2", with: "18.2", paragraph: "The Buyer shall pay each"}
  - replace: {find: "14.1", with: "13.1", paragraph: "to clause 14.1, the Supplier’s"}
  - replace: {find: "9.3", with: "9.2", paragraph: "Subject to clause 14.1, the"}
  - replace: {find: "14.1", with: "13.1", paragraph: "to clause 14.1, the Buyer’s"}
  - replace: {find: "14.2", with: "13.2", paragraph: "The Guarantor’s liability is no"}
  - replace: {find: "4.5", with: "4.4", paragraph: "A shortage of resin, or"}
  - replace: {find: "14", with: "13", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "15", with: "14", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "19.5", with: "18.5", paragraph: "A dispute that the contract"}
  - replace: {find: "18.3", with: "17.3", paragraph: "The Supplier shall go on"}
  - replace: {find: "17.1(a)", with: "16.1(a)", paragraph: "Performance is measured each month"}
  - set_cell: {row: "Safety stock held", column: "Source", text: "Clause 4.4"}
