# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-price-clause-round
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  Outcome of this morning's call on the Prices and payment clause (including its footnote):

  - The electricity surcharge is out. Reject that paragraph altogether, so that no trace of it or of
  our edit to it is left.

  - The promise not to charge us more than other customers is back in, so reject its deletion.

  - Their payment period is accepted, and so is their averaging period for the index.

  - Both of the percentages that they raised go back: reject those changes.

  - Our own formatting change there can be accepted.

  That alters the numbering. Every reference to a clause of this agreement, wherever it appears,
  must show the right number as the file stands, without anyone having to refresh it (where several
  are listed together, keep their order); track those corrections under your own name. Finally,
  reply "Settled on the call." to each thread in that clause or on its heading, and resolve them.
  Leave the rest of the mark-up pending.
tracking: required
edits:
  - reject: {author: "Supplier Counsel", paragraph: "After that, the Buyer or the"}
  - reject: {author: "Supplier Counsel", paragraph: "If the Supplier’s cost of electricity"}
  - reject: {author: "Buyer Legal", paragraph: "If the Supplier’s cost of electricity"}
  - reject: {author: "Supplier Counsel", paragraph: "A sum that is not paid"}
  - reject: {author: "Supplier Counsel", paragraph: "The Supplier shall not charge the"}
  - accept: {author: "Supplier Counsel", paragraph: "The Buyer shall pay each valid"}
  - accept: {author: "Buyer Legal", paragraph: "The Buyer may withhold any part"}
  - accept: {author: "Supplier Counsel", paragraph: " The index is the monthly"}
  - replace: {find: "7.5", with: "7.4", paragraph: "A sum that is not"}
  - replace: {find: "7.7", with: "7.6", paragraph: "A sum that is not"}
  - replace: {find: "7.4", with: "7.3", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "7.7", with: "7.6", paragraph: "Clauses 5, 9, 10, 11,"}
  - set_cell: {row: "Invoices right first time", column: "Source", text: "Clause 7.3"}
  - reply: {to: "group policy on all", text: "Settled on the call."}
  - resolve: {comment: "group policy on all"}
  - reply: {to: "outside our credit insurance", text: "Settled on the call."}
  - resolve: {comment: "outside our credit insurance"}
