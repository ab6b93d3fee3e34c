# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-move-title-and-compliance
family: clause_move
document: builtin/supply-agreement.docx
request: >-
  Two bits of reordering, both tracked in your own name, please. Title and risk should follow Prices
  and payment instead of coming before it. And Compliance should come immediately before
  Confidentiality. Each moves whole, with its notes, links and comments. Every reference to a clause
  of this agreement, wherever it appears, must show the right number as the file stands, without
  anyone having to refresh it (where several are listed together, keep their order). Number the
  clauses as they will be once the pending changes are accepted, but do not accept or reject any.
tracking: required
edits:
  - move_paragraphs: {first: "Title and risk", last: "Risk in rejected Products", after: "charges of its own bank"}
  - move_paragraphs: {first: "Compliance", last: "substance of very high concern", before: "Confidentiality"}
  - replace: {find: "7.5", with: "6.5", paragraph: "A sum that is not"}
  - replace: {find: "7.7", with: "6.7", paragraph: "A sum that is not"}
  - replace: {find: "11.1", with: "12.1", paragraph: "Clause 11.1 does not prevent"}
  - replace: {find: "11", with: "12", paragraph: "This clause 11 continues for"}
  - replace: {find: "11", with: "12", paragraph: "Nothing in this Agreement limits"}
  - replace: {find: "12.1", with: "11.1", paragraph: "The Buyer may also end"}
  - replace: {find: "12.2", with: "11.2", paragraph: "The Buyer may also end"}
  - replace: {find: "11", with: "12", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "7.4", with: "6.4", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "7.7", with: "6.7", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "7.2", with: "6.2", paragraph: "The volumes below are those"}
  - set_cell: {row: "Invoices right first time", column: "Source", text: "Clause 6.4"}
  - replace: {find: "11", with: "12", paragraph: "Confidential: see clause 11\tPage 2"}
  - replace: {find: "6.1", with: "7.1", paragraph: " Delivery is DDP under"}
  - replace: {find: "7.2", with: "6.2", paragraph: " The index is the"}
