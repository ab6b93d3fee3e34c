# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-add-continuity-clause
family: renumbering
document: builtin/supply-agreement.docx
request: >-
  Please add the following, tracked under your own name and numbered like their neighbours.

  A new main clause between Product recall and Insurance, headed "Business continuity", with two
  numbered paragraphs. First: "The Supplier shall keep a written plan for continuing supply after a
  fire, a flood or a loss of power." Second: "The Supplier shall test the plan once in each Contract
  Year and send the Buyer the results."

  A new 3.3, ahead of the present one: "An Order may call for delivery on more than one date."

  A new 5.1(a), ahead of the present one: "be new and unused;"

  Every reference to a clause of this agreement, wherever it appears, must show the right number as
  the file stands, without anyone having to refresh it (where several are listed together, keep
  their order). Take the numbering as it will be with the pending changes accepted, but leave them
  pending.
tracking: required
edits:
  - insert_paragraph: {before: "Insurance", text: "Business continuity"}
  - insert_paragraph: {before: "Insurance", like: "The Buyer alone decides", text: "The Supplier shall keep a written plan for continuing supply after a fire, a flood or a loss of power."}
  - insert_paragraph: {before: "Insurance", like: "The Buyer alone decides", text: "The Supplier shall test the plan once in each Contract Year and send the Buyer the results."}
  - insert_paragraph: {after: "may place an Order at any time", text: "An Order may call for delivery on more than one date."}
  - insert_paragraph: {before: "conform to the Specification;", text: "be new and unused;"}
  - replace: {find: "15", with: "16", paragraph: "The Guarantor owns the Supplier"}
  - replace: {find: "3.6", with: "3.7", paragraph: "“Change Order” means a document"}
  - replace: {find: "17", with: "18", paragraph: "This Agreement begins on its"}
  - replace: {find: "3.4", with: "3.5", paragraph: "By the fifth Business Day"}
  - replace: {find: "3.4", with: "3.5", paragraph: "The Buyer may cancel or"}
  - replace: {find: "17.1(a)", with: "18.1(a)", paragraph: "If an Order is late,"}
  - replace: {find: "19.2", with: "20.2", paragraph: "The Buyer shall pay each"}
  - replace: {find: "5.1(a)", with: "5.1(b)", paragraph: "So far as a recall"}
  - replace: {find: "5.1(c)", with: "5.1(d)", paragraph: "So far as a recall"}
  - replace: {find: "11.1", with: "12.1", paragraph: "Clause 11.1 does not prevent"}
  - replace: {find: "11", with: "12", paragraph: "This clause 11 continues for"}
  - replace: {find: "13.3", with: "14.3", paragraph: "The Buyer shall defend any"}
  - replace: {find: "11", with: "12", paragraph: "Nothing in this Agreement limits"}
  - replace: {find: "14.1", with: "15.1", paragraph: "to clause 14.1, the Supplier’s"}
  - replace: {find: "10.1(a)", with: "11.1(a)", paragraph: "Subject to clause 14.1, the"}
  - replace: {find: "14.1", with: "15.1", paragraph: "to clause 14.1, the Buyer’s"}
  - replace: {find: "14.2", with: "15.2", paragraph: "The Guarantor’s liability is no"}
  - replace: {find: "3.4", with: "3.5", paragraph: "While the delay lasts the"}
  - replace: {find: "12.1", with: "13.1", paragraph: "The Buyer may also end"}
  - replace: {find: "12.2", with: "13.2", paragraph: "The Buyer may also end"}
  - replace: {find: "10", with: "11", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "11", with: "12", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "14", with: "15", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "15", with: "16", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "3.6", with: "3.7", paragraph: "The Buyer and the Supplier"}
  - replace: {find: "19.5", with: "20.5", paragraph: "A dispute that the contract"}
  - replace: {find: "18.3", with: "19.3", paragraph: "The Supplier shall go on"}
  - replace: {find: "3.4", with: "3.5", paragraph: "The volumes below are those"}
  - replace: {find: "17.1(a)", with: "18.1(a)", paragraph: "Performance is measured each month"}
  - set_cell: {row: "Broker’s certificates on file", column: "Source", text: "Clause 11.2"}
  - replace: {find: "10.1(c)", with: "11.1(c)", paragraph: "The Buyer owns the following"}
  - replace: {find: "11", with: "12", paragraph: "Confidential: see clause 11\tPage 2"}
