# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-rename-order
family: rename_lookalikes
document: builtin/supply-agreement.docx
request: >-
  The Buyer's new purchasing system calls an Order a "Call-Off", and the agreement should do the
  same. Please rename that defined term everywhere it is used, singular and plural ("Call-Offs"),
  headings and schedules included, and correct "an" to "a" where the new word needs it. Only that
  term changes: other defined terms, titles and ordinary uses of the word stay, and so do the
  comments. Track it in your own name.
tracking: required
edits:
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "“Delivery Point” means the Buyer’s"}
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "“Lead Time” means twenty-five (25)"}
  - replace: {find: "Order", with: "Call-Off", paragraph: "“Order” means the Buyer’s written"}
  - replace: {find: "any Order", with: "any Call-Off"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "Forecasts and Orders"}
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "By the fifth Business Day"}
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "The Buyer may place an"}
  - replace: {find: "Each Order", with: "Each Call-Off"}
  - replace: {find: "Order", with: "Call-Off", paragraph: "The Supplier shall acknowledge each"}
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "The Buyer may cancel or"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "The Buyer may cancel or"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "Either of them may propose"}
  - replace: {find: "Order", with: "Call-Off", paragraph: "The Supplier shall deliver each"}
  - replace: {find: "Order", with: "Call-Off", paragraph: "a delivery note that quotes"}
  - replace: {find: "an Order", with: "a Call-Off", paragraph: "If an Order is late,"}
  - replace: {find: "each Order", with: "each Call-Off", paragraph: "The Supplier shall invoice each"}
  - replace: {find: "the Order", with: "the Call-Off", paragraph: "The Supplier shall invoice each"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "use the Tooling only to"}
  - replace: {find: "Order", with: "Call-Off", paragraph: "The Guarantor guarantees to the"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "When this Agreement ends, the"}
  - replace: {find: "An Order", with: "A Call-Off", paragraph: "A notice must be in"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "This Agreement, the Quality Agreement"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "Orders delivered on time"}
  - replace: {find: "Orders", with: "Call-Offs", paragraph: "Orders delivered in full"}
