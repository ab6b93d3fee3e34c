# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-guarantor-out-of-scope
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  It was agreed that Guarantor Counsel would mark up the Guarantee clause and nothing else. Please
  reject whatever they changed outside it, formatting and layout included. Inside it, accept their
  changes, and count the paragraph that they moved into it as inside. But there are two things in
  that clause that we do not take:

  - The whole new paragraph that they wrote is rejected.

  - The paragraph on how long the guarantee lasts is still being argued, so leave all its changes
  pending. Just strike out our own side's "eighteen (18)" and put "twelve (12)", tracked under your
  name.

  Then answer the two unresolved threads that Guarantor Counsel started. The one inside the
  Guarantee clause gets "We can come down to twelve months." and stays open. The other gets "Outside
  the agreed scope of your review." and is marked resolved. Nobody else's changes are to be touched.
tracking: required
edits:
  - reject: {author: "Guarantor Counsel", paragraph: "to staff, insurers and advisers who"}
  - reject: {author: "Guarantor Counsel", paragraph: "This clause 11 continues for three"}
  - reject: {author: "Guarantor Counsel", paragraph: "No party is liable for loss"}
  - reject: {author: "Guarantor Counsel", paragraph: "The Buyer shall first ask the"}
  - reject: {author: "Guarantor Counsel", paragraph: "The Buyer may also end it"}
  - reject: {author: "Guarantor Counsel", paragraph: "No party may assign or subcontract"}
  - reject: {author: "Guarantor Counsel", paragraph: "English law governs this Agreement, and"}
  - accept: {author: "Guarantor Counsel", paragraph: "The Guarantor guarantees to the Buyer"}
  - accept: {author: "Guarantor Counsel", paragraph: "The guarantee is not affected by"}
  - accept: {author: "Guarantor Counsel", text: "The Guarantor appoints its London branch to receive any claim form on its behalf."}
  - replace: {find: "eighteen (18)", with: "twelve (12)"}
  - reply: {to: "open-ended commitment", text: "We can come down to twelve months."}
  - reply: {to: "prefers its home courts", text: "Outside the agreed scope of your review."}
  - resolve: {comment: "prefers its home courts"}
