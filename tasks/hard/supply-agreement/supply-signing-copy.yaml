# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-signing-copy
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  The deal is done, and I need a copy with no tracked changes left in it. The settlement is that
  every pending change is accepted, except these, which are rejected:

  - any whole paragraph or table row that Supplier Counsel added or removed (our edit inside such a
  paragraph goes with it);

  - everything that Guarantor Counsel did in the General clause, other than moving a paragraph out
  of it;

  - Supplier Counsel's change to the warranty period.

  Every reference to a clause of this agreement, wherever it appears, must show the right number as
  the file stands, without anyone having to refresh it (where several are listed together, keep
  their order). In both headers, replace "Draft 5, subject to contract" with "Signing copy". Keep
  the comments for now; I will clear them myself.
tracking: forbidden
edits:
  - reject: {author: "Supplier Counsel", paragraph: "The Supplier warrants that, for twenty-four"}
  - reject: {author: "Supplier Counsel", paragraph: "If the Supplier’s cost of electricity"}
  - reject: {author: "Buyer Legal", paragraph: "If the Supplier’s cost of electricity"}
  - reject: {author: "Supplier Counsel", paragraph: "The Supplier shall not charge the"}
  - reject: {author: "Guarantor Counsel", paragraph: "No party may assign or subcontract"}
  - reject: {author: "Guarantor Counsel", paragraph: "English law governs this Agreement, and"}
  - reject: {author: "Supplier Counsel", text: "Prototype spout"}
  - accept: {author: "Supplier Counsel"}
  - accept: {author: "Buyer Legal"}
  - accept: {author: "Guarantor Counsel"}
  - replace: {find: "7.5", with: "7.4", paragraph: "A sum that is not"}
  - replace: {find: "7.7", with: "7.6", paragraph: "A sum that is not"}
  - replace: {find: "7.4", with: "7.3", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "7.7", with: "7.6", paragraph: "Clauses 5, 9, 10, 11,"}
  - set_cell: {row: "Invoices right first time", column: "Source", text: "Clause 7.3"}
  - replace: {find: "Draft 5, subject to contract", with: "Signing copy", all: true}
